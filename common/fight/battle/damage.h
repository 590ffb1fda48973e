// How hard an attack hits, with all that bears on it. Rounds and forecasts both work it out here.
#pragma once

#include "common/fight/battle/spots.h"

enum { DAMAGE_ROLL_LOWEST = 90, DAMAGE_ROLL_HIGHEST = 110 };

// What was done in the target's place this round.
typedef struct Exposure {
    bool is_defending;
    bool is_switching_in;
    bool drank_potion;
    bool chose_special;
} Exposure;

// An attack by the creature at one spot on the creature at another.
typedef struct Strike {
    SpotId spot;
    SpotId target;
    bool is_special;
    Exposure exposure;
} Strike;

typedef struct Hit {
    int damage; // it may be more than the target has left
    bool advantage;
    bool is_defended;    // halved by defending
    bool is_glancing;    // halved because the target is switching in
    bool effect_boosted; // the attack's effect added to it
    bool trait_boosted;  // so did the attacker's trait
    bool is_padded;      // halved by the target's trait
    bool is_sheltered;   // halved by an awning
} Hit;

// The formula alone. `roll_percent` is the random factor.
int battle_damage(const Attack *attack, const Creature *attacker, const Creature *target, const Content *content,
                  int roll_percent);

// For a strike that lands. A special must have been paid for already.
Hit battle_hit(const Battle *battle, const Content *content, Strike strike, int roll_percent);

// What the trait of the creature at the spot makes of its next attack, in percent.
int trait_attack_percent(const Battle *battle, SpotId spot, const Species *species);

// Of its own trait and any that boons lend it, the one that adds most to that attack. They do not add up.
Trait boosting_trait(const Battle *battle, SpotId spot, const Species *species);

// Higher strikes earlier: an effect's priority counts first, and then speed.
int strike_order(const Species *species, bool is_special);
