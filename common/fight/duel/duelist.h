// A trainer or a monster in a duel, behind two small interfaces: every duelist has BasicMoves, and a trainer also has
// SpecialMoves. The duel routine knows nothing more of them. A Duelist is a plain value.
#pragma once

#include "common/model/monster.h"

enum { ENERGY_PER_ATTACK = 5 };

typedef struct Duelist {
    bool is_monster;
    Monster monster;
    Fighter fighter;
    bool is_open;     // the next blow finds a gap in the defense
    bool has_rallied; // a dwarf's second wind is spent
} Duelist;

typedef struct Blow {
    int attack; // the striker's strength
    int power;  // what a special adds
    bool passes_defense;
} Blow;

typedef struct Wound {
    int loss;
    bool is_dodged;
    bool found_opening;
    int rallied; // life that came back afterwards
    bool is_enraged;
} Wound;

typedef struct BasicMoves {
    int (*life)(const Duelist *self);
    Blow (*attack)(Duelist *self);
    Wound (*suffer)(Duelist *self, Blow blow, Rng *rng);
} BasicMoves;

typedef struct SpecialMoves {
    int (*dexterity)(const Duelist *self);
    int (*special_cost)(const Duelist *self);
    int (*energy)(const Duelist *self);
    Blow (*special)(Duelist *self, int foe_dexterity); // pays for it

    // What a special that was not dodged does to its user. Returns any life regained.
    int (*follow_through)(Duelist *self);
} SpecialMoves;

Duelist duelist_of_fighter(Fighter fighter);
Duelist duelist_of_monster(Monster monster);

const BasicMoves *basic_moves_of(const Duelist *duelist);

// NULL for a monster.
const SpecialMoves *special_moves_of(const Duelist *duelist);

static inline int duelist_life(const Duelist *duelist) {
    return basic_moves_of(duelist)->life(duelist);
}
