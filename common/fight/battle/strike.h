// Private to battle/: one creature's part in a round, which is to defend or to attack.
#pragma once

#include "common/fight/battle/round_state.h"

// Each does nothing unless that is what was chosen for the spot.
void strike_defend(Round *round, SpotId spot);
void strike_attack(Round *round, SpotId spot);

// Lists every spot, in the order in which they act.
void strike_sort(const Round *round, SpotId order[static PLACES_MAX]);
