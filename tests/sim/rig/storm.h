// One whole random run: players of every habit under the weather, the calm after it, and then their leaving for good.
#pragma once

#include "tests/sim/rig/rig.h"

enum { SOCIABLE_SEED = 7 }; // its multiples are runs in which companies do most of the fighting
enum { STORM_SECONDS = 150 };

// For a new rig. Its seed also decides whether 5, 12 or 16 play.
void storm_run(Rig *rig, int64_t seconds);
