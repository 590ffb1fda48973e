// Private to battle/: what attacks' effects do beyond their damage, which is in damage.c.
#pragma once

#include "common/fight/battle/round_state.h"

// After an attack has landed on `foe`. `damage` is the whole of the hit, and `lost` the HP that it really took.
void effects_follow_hit(Round *round, SpotId spot, SpotId foe, Effect effect, int damage, int lost);

// Counts down what lasts at the spot, as the round opens.
void effects_open_round(Round *round, SpotId spot);

// Bursts a fuse that has burnt down, and reports what has worn off.
void effects_close_round(Round *round, SpotId spot);
