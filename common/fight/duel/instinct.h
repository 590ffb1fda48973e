// How the computer duels, and so how `auto` does. It weighs one strike ahead, and mixes its choices so that a foe can
// learn little by watching. It never looks at the foe's stance.
#pragma once

#include "common/fight/duel/duelist.h"

// What the striker gains from each strike against each stance. Taking no stance is never better than taking one.
typedef struct Guess {
    double attack_braced;
    double attack_pressed;
    double special_braced;
    double special_pressed;
} Guess;

typedef struct Mix {
    double special; // the share of strikes
    double brace;   // the share of stances
    double gain;
} Mix;

// Best play, exactly. With two moves each there is a formula, so this needs no matrix_solve.
Mix guess_solve(Guess guess);

// A strike that `own` can pay for, and a stance.
Choice instinct_choice(const Duelist *own, const Duelist *foe, Rng *rng);
