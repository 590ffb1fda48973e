// A trainer or a monster in a duel, behind two small interfaces: every duelist has BasicMoves, and a trainer also has
// SpecialMoves. A Duelist is a plain value, and nothing here draws at random.
#pragma once

#include "common/fight/turn/choice.h"
#include "common/model/archetypes.h"
#include "common/model/monster.h"

enum { ENERGY_PER_ATTACK = 5, PARRY_COST = 5 };

// What a trainer who has friends means to do this round.
typedef struct Intent {
    Action action;
    int slot; // of the monster, or of the friend who is helped
} Intent;

typedef struct Duelist {
    bool is_monster;
    Monster monster;
    Fighter fighter;

    // Of a trainer.
    bool is_open;     // the next blow finds a gap in the defense
    bool has_rallied; // a dwarf's second wind is spent
    bool has_parried; // on its last turn
    bool has_order;
    Stance stance; // secret until the foe strikes
    Intent order;

    // Of a monster: its part in the encounter, and what has been done about its next blow.
    Rhythm rhythm;
    bool leads;
    bool is_parried;
    bool is_delayed;
    bool is_drawn;

    // Of a monster that faces several trainers (see prey.h).
    int prey;
    int bite_percent;
    int extra_blows; // that land with the one being struck; 0 at any other time, so never stored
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
    int (*loss_from)(const Duelist *self, Blow blow);
    Wound (*suffer)(Duelist *self, int loss);
} BasicMoves;

typedef struct SpecialMoves {
    int (*dexterity)(const Duelist *self);
    int (*dodge_percent)(const Duelist *self);
    int (*special_cost)(const Duelist *self);
    int (*energy)(const Duelist *self);
    Blow (*special)(Duelist *self, int foe_dexterity); // pays for it

    // What a special at another trainer does to its user. Returns any life regained.
    int (*follow_through)(Duelist *self, bool has_landed_whole);
} SpecialMoves;

Duelist duelist_of_fighter(Fighter fighter);
Duelist duelist_of_monster(Monster monster, const MonsterPart *part);

const BasicMoves *basic_moves_of(const Duelist *duelist);

// NULL for a monster.
const SpecialMoves *special_moves_of(const Duelist *duelist);

static inline int duelist_life(const Duelist *duelist) {
    return basic_moves_of(duelist)->life(duelist);
}

// Each is 0 for a monster, which is less than any trainer's dexterity.
int duelist_dexterity(const Duelist *duelist);
int duelist_dodge_percent(const Duelist *duelist);
int duelist_energy(const Duelist *duelist);

static inline int duelist_life_percent(const Duelist *trainer) {
    return trainer->fighter.life * 100 / trainer->fighter.max_life;
}

bool duelist_can_pay_for_special(const Duelist *duelist);

// Gives a trainer up to this much life, and returns what it took.
int duelist_heal(Duelist *trainer, int life);
