// Private to this folder.
#pragma once

#include "server/fights/clocks.h"

typedef struct Fights {
    Clocks clocks;
    Pool live; // of every LiveFight
} Fights;

static inline Fights *fights_of(const Runtime *runtime) {
    return runtime->states[FEATURE_fights];
}
