// A creature battle: a function of its state and both seats' choices. A Battle is a plain value that holds copies of
// the creatures and its own RNG, so the same start and choices always give the same battle.
//
// To run one: add creatures, call battle_begin, then take a choice from each seat that it awaits and settle, until
// there is a verdict. A step is a round, or the replacing of fainted creatures between rounds.
//
// Each team has one party, and one place in which a creature stands, or two in a double battle. One seat commands both
// places, or two friends command one each. The first team's seats are numbered first. A slot always counts through the
// whole of a team's party.
#pragma once

#include "common/content/content.h"
#include "common/fight/turn/engine_seats.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

enum {
    BATTLE_ROUNDS_MAX = 100,
    LASTING_ROUNDS = 2, // of a fuse, a tether and a hush
    BANKED_USES = 2,
    TEAM_PLACES = PLACES_MAX / TEAM_COUNT,
    HABITS_MAX = TEAM_PLACES * BATTLE_ROUNDS_MAX,
    FRIENDS_SHARE = PARTY_MAX / TEAM_PLACES, // the most that each of two friends brings
};

// The rules' index of a place. The teams take turns, so a single battle has spots 0 and 1, which are also its seats.
typedef int SpotId;
enum { SPOT_NONE = -1 };

typedef struct BattleCreature {
    Creature creature;
    int status_rounds[STATUS_COUNT]; // how many more rounds each status holds; they pass only while it is out
    bool has_had[STATUS_COUNT];
    bool has_been_out; // and has left again
    bool is_extra;     // brought only to match a double battle's numbers, so beating it earns nothing
    int trait_uses;    // of a trait that has a limit
} BattleCreature;

// What holds for the creature that is out, and is forgotten when it leaves.
typedef struct Stint {
    int glow;
    int hush_rounds;
    int tether_rounds;
    bool has_attacked;
    bool has_just_defended;
} Stint;

// The species that a seat showed before the battle, of which its party is some or all. Empty if it showed none.
typedef struct ShownTeam {
    int species[TEAM_SPECIES_MAX];
    int count;
} ShownTeam;

// Where one creature stands. All but the stint stays when the creature leaves.
typedef struct BattlePlace {
    int active; // a slot. It keeps a fainted creature that nobody can replace, and is past the end of a party of one
    Stint stint;
    int fuse_rounds; // until a fuse bursts here
    int fuse_damage; // 0 if none is lit
    bool has_awning;
    bool defended_last;
    bool has_choice;
    Choice choice; // kept from the other team until the step is settled
} BattlePlace;

// One team's creatures, and what it has done.
typedef struct BattleParty {
    BattleCreature members[PARTY_MAX];
    int count;
    int friends_from; // the first slot that is the second seat's, or 0 if the team has one seat
    BattlePlace places[TEAM_PLACES];
    bool item_used[TEAM_PLACES][ITEM_COUNT]; // a bag for each seat
    int habits[ACTION_DEFEND + 1];           // how often it has chosen to attack, use its special and defend
    ShownTeam shown;
    Boons boons;
} BattleParty;

typedef struct Battle {
    BattleParty parties[TEAM_COUNT];
    bool is_double;
    bool is_wild; // the second seat is one wild creature, which has no bag and can be caught
    bool has_bolted;
    Temper temper; // the wild creature's
    int patience;  // how often it may yet be provoked before its temper shows
    Rng rng;
    int rounds_played;
    Verdict verdict;
} Battle;

// All the chance in one step.
typedef struct Dice {
    int rolls[PLACES_MAX]; // of damage, in percent
    bool confusion_spoils[PLACES_MAX];
    SpotId strikes_first;    // of spots 0 and 1, at equal speeds
    int cuts_in[TEAM_COUNT]; // how many places each later spot moves up that order
    SpotId wins_draw;
    int catch_draw;
    int bolt_draw; // 0 to 99
} Dice;

// Adds a copy to the party at that spot. Each team needs one with HP before the battle begins.
void battle_add_creature(Battle *battle, SpotId spot, const Creature *creature);
void battle_begin(Battle *battle, Happenings *happenings);

// The place that the seat chooses for next, or SPOT_NONE. A seat that commands two chooses for one after the other.
SpotId battle_awaited_spot(const Battle *battle, SeatId seat);

static inline bool battle_awaits(const Battle *battle, SeatId seat) {
    return battle_awaited_spot(battle, seat) != SPOT_NONE;
}

// Every legal choice for the seat's next place. Menus, opponents and battle_choose all go by the same test.
void battle_list_choices(const Battle *battle, const Content *content, SeatId seat, const Pack *pack, Choices *choices);

// Inline, so that the list is made in place and not copied.
static inline Choices battle_choices(const Battle *battle, const Content *content, SeatId seat, const Pack *pack) {
    Choices choices;
    battle_list_choices(battle, content, seat, pack, &choices);
    return choices;
}

// Records a choice in secret. A refusal changes nothing.
Refusal battle_choose(Battle *battle, const Content *content, SeatId seat, Choice choice, const Pack *pack);

// Plays one step if every awaited seat has chosen, or one has forfeited. False if nothing was settled. `happenings` may
// be NULL.
bool battle_settle(Battle *battle, const Content *content, Happenings *happenings);

// The same for a step that is ready, with dice of the caller's choosing. It draws nothing from the battle's RNG.
void battle_play_step(Battle *battle, const Content *content, Dice dice, Happenings *happenings);

Dice battle_roll_dice(const Battle *battle, Rng *rng);

int special_cost(int max_hp, Trait trait);
int potion_strength(int max_hp);
Status item_cures(Item item);

// The chance that a wild creature bolts when it is provoked. It trebles as the creature is worn down.
int bolt_percent(Temper temper, int hp, int max_hp);

static inline const Species *battle_creature_species(const BattleCreature *member, const Content *content) {
    return content_species(content, member->creature.species);
}

static inline int battle_creature_max_hp(const BattleCreature *member, const Content *content) {
    return creature_max_hp(&member->creature, battle_creature_species(member, content));
}

// How many have not fainted.
static inline int party_standing(const BattleParty *party) {
    int standing = 0;
    for (int slot = 0; slot < party->count; slot++) {
        standing += party->members[slot].creature.hp > 0;
    }
    return standing;
}

static inline bool party_is_out(const Battle *battle, const BattleParty *party, int slot) {
    return slot == party->places[0].active || (battle->is_double && slot == party->places[1].active);
}

// Which of the team's seats brought the creature: 0 or 1.
static inline int party_owner(const BattleParty *party, int slot) {
    return party->friends_from > 0 && slot >= party->friends_from;
}
