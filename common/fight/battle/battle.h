// A creature battle: a function of its state and both sides' choices. A Battle is a plain value that holds copies of
// the creatures and its own RNG, so the same start and choices always give the same battle.
//
// To run one: enlist creatures, call battle_begin, then take a choice from each side that it awaits and settle, until
// there is a verdict. A step is a round, or the replacing of fainted creatures between rounds.
#pragma once

#include "common/content/content.h"
#include "common/fight/turn/happening.h"
#include "common/fight/turn/verdict.h"

enum { BATTLE_ROUNDS_MAX = 100, DAMAGE_ROLL_LOWEST = 90, DAMAGE_ROLL_HIGHEST = 110 };

typedef struct Combatant {
    Creature creature;
    int status_rounds[STATUS_COUNT]; // how many more rounds each status holds; they pass only while it is out
    bool has_had[STATUS_COUNT];
} Combatant;

typedef struct Team {
    Combatant members[PARTY_MAX];
    int count;
    int active;
    bool item_used[ITEM_COUNT];
    bool defended_last;
    int habits[ACTION_DEFEND + 1]; // how often it has chosen to attack, use its special and defend
    bool has_choice;
    Choice choice; // secret until the step is settled
} Team;

typedef struct Battle {
    Team teams[SIDE_COUNT];
    bool is_wild; // the second side is one wild creature, which has no bag and can be caught
    Rng rng;
    int rounds_played;
    Verdict verdict;
} Battle;

// Adds a copy. Each side needs one with HP before the battle begins.
void battle_enlist(Battle *battle, Side side, const Creature *creature);
void battle_begin(Battle *battle, Happenings *happenings);

bool battle_awaits(const Battle *battle, Side side);

// Every legal choice. Menus, opponents and battle_choose all go by the same test.
void battle_list_choices(const Battle *battle, const Content *content, Side side, const Pack *pack, Choices *choices);

// Inline, so that the list is made in place and not copied.
static inline Choices battle_choices(const Battle *battle, const Content *content, Side side, const Pack *pack) {
    Choices choices;
    battle_list_choices(battle, content, side, pack, &choices);
    return choices;
}

// Records a choice in secret. A refusal changes nothing.
Refusal battle_choose(Battle *battle, const Content *content, Side side, Choice choice, const Pack *pack);

// Plays one step if every awaited side has chosen, or one has forfeited. False if nothing was settled.
bool battle_settle(Battle *battle, const Content *content, Happenings *happenings);

int special_cost(int max_hp);
int potion_strength(int max_hp);
Status item_cures(Item item);

// Before defending or holding back. `roll_percent` is the random factor, 90 to 110.
int battle_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                  int roll_percent);

static inline const Species *combatant_species(const Combatant *combatant, const Content *content) {
    return content_species(content, combatant->creature.species);
}

static inline const Combatant *team_active(const Team *team) {
    return &team->members[team->active];
}

// How many have not fainted.
static inline int team_standing(const Team *team) {
    int standing = 0;
    for (int slot = 0; slot < team->count; slot++) {
        standing += team->members[slot].creature.hp > 0;
    }
    return standing;
}
