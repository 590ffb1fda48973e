// A creature battle: a function of its state and both seats' choices. A Battle is a plain value that holds copies of
// the creatures and its own RNG, so the same start and choices always give the same battle.
//
// To run one: add creatures, call battle_begin, then take a choice from each seat that it awaits and settle, until
// there is a verdict. A step is a round, or the replacing of fainted creatures between rounds.
#pragma once

#include "common/content/content.h"
#include "common/fight/turn/engine_seats.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

enum { BATTLE_ROUNDS_MAX = 100, DAMAGE_ROLL_LOWEST = 90, DAMAGE_ROLL_HIGHEST = 110 };

typedef struct BattleCreature {
    Creature creature;
    int status_rounds[STATUS_COUNT]; // how many more rounds each status holds; they pass only while it is out
    bool has_had[STATUS_COUNT];
} BattleCreature;

// One seat's creatures, and what it has done.
typedef struct BattleParty {
    BattleCreature members[PARTY_MAX];
    int count;
    int active;
    bool item_used[ITEM_COUNT];
    bool defended_last;
    int habits[ACTION_DEFEND + 1]; // how often it has chosen to attack, use its special and defend
    bool has_choice;
    Choice choice; // secret until the step is settled
} BattleParty;

typedef struct Battle {
    BattleParty parties[ENGINE_SEAT_COUNT];
    bool is_wild; // the second seat is one wild creature, which has no bag and can be caught
    Rng rng;
    int rounds_played;
    Verdict verdict;
} Battle;

// Adds a copy. Each seat needs one with HP before the battle begins.
void battle_add_creature(Battle *battle, SeatId seat, const Creature *creature);
void battle_begin(Battle *battle, Happenings *happenings);

bool battle_awaits(const Battle *battle, SeatId seat);

// Every legal choice. Menus, opponents and battle_choose all go by the same test.
void battle_list_choices(const Battle *battle, const Content *content, SeatId seat, const Pack *pack, Choices *choices);

// Inline, so that the list is made in place and not copied.
static inline Choices battle_choices(const Battle *battle, const Content *content, SeatId seat, const Pack *pack) {
    Choices choices;
    battle_list_choices(battle, content, seat, pack, &choices);
    return choices;
}

// Records a choice in secret. A refusal changes nothing.
Refusal battle_choose(Battle *battle, const Content *content, SeatId seat, Choice choice, const Pack *pack);

// Plays one step if every awaited seat has chosen, or one has forfeited. False if nothing was settled.
bool battle_settle(Battle *battle, const Content *content, Happenings *happenings);

int special_cost(int max_hp);
int potion_strength(int max_hp);
Status item_cures(Item item);

// Before defending or holding back. `roll_percent` is the random factor, 90 to 110.
int battle_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                  int roll_percent);

static inline const Species *battle_creature_species(const BattleCreature *member, const Content *content) {
    return content_species(content, member->creature.species);
}

static inline const BattleCreature *party_active(const BattleParty *party) {
    return &party->members[party->active];
}

static inline ContenderId battle_active(const Battle *battle, SeatId seat) {
    return (ContenderId){seat, battle->parties[seat].active};
}

// How many have not fainted.
static inline int party_standing(const BattleParty *party) {
    int standing = 0;
    for (int slot = 0; slot < party->count; slot++) {
        standing += party->members[slot].creature.hp > 0;
    }
    return standing;
}
