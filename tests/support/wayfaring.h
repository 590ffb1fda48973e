// Computer players of whole expeditions, for `./run balance expedition` and for tests. None looks at a run's dice.
#pragma once

#include "common/expedition/encounter.h"
#include "common/expedition/options.h"

typedef enum Wit {
    // It rests when half spent, catches while it has room, and otherwise takes on a trainer. It takes the first of any
    // offer, and no bargain. It battles by the greedy rule, and follows careful.h in a hollow.
    WIT_RULE,

    // It judges each option by the party that would be left, and battles as a keen opponent does.
    WIT_GLANCE,

    // The same, but it first plays each path several times with dice of its own, and battles as a master does.
    WIT_SEARCH,
} Wit;

typedef struct Wayfaring {
    const Content *content;
    Wit wit;
    Rng *rng;
    int turns;   // of fights, so far
    int choices; // between fights
} Wayfaring;

// Takes one option, and plays any fight that follows.
void wayfare_step(Wayfaring *player, Expedition *run);

// Plays the run to its end, and returns whether it was won.
bool wayfare(Wayfaring *player, Expedition *run);
