// Private to battle/: what attacks' effects do beyond their damage, which is in damage.c.
#pragma once

#include "common/fight/battle/round_state.h"

// After the seat's attack has landed. `damage` is the whole of the hit, and `lost` the HP that it really took.
void effects_follow_hit(Round *round, SeatId seat, Effect effect, int damage, int lost);

// Counts down what lasts on the seat's side, as the round opens.
void effects_open_round(Round *round, SeatId seat);

// Bursts a fuse that has burnt down, and reports what has worn off.
void effects_close_round(Round *round, SeatId seat);
