// A rough model of one round of a battle: the sums that a careful player does from the screen and the bestiary. It is
// not the rules, which need values that a client is never told.
#pragma once

#include "proto/messages.h"

// One of a creature's two attacks, against the creature that it faces.
typedef struct SketchBlow {
    float damage;
    Effect effect;
    bool gives_status;
} SketchBlow;

typedef struct SketchCreature {
    float hp;
    float max_hp;
    int speed;
    int glow;
    Trait trait;
    bool is_stuck;
    bool is_confused;
    float fuse_damage;  // of a fuse that bursts on it in this round
    float usual_damage; // between its two attacks, without glow
    SketchBlow attack;
    SketchBlow special;
} SketchCreature;

// A creature's species, and the values that are known or guessed for it.
typedef struct Sighting {
    const SpeciesView *species;
    int level;
    int hp;
    int max_hp;
} Sighting;

// As it would come out against `target`, if both have average talents.
SketchCreature sketch_creature(Sighting creature, Sighting target);

// Adds what shows on a creature that is already out.
void sketch_add_state(SketchCreature *creature, const ContenderView *own, const ContenderView *target);

// How much better off the first creature's side is after a round, in whole creatures' HP. Each action is an attack, a
// special, a defend, a potion (ACTION_ITEM), or a switch by which that creature comes in.
float sketch_round(SketchCreature own, Action own_action, SketchCreature foe, Action foe_action);
