// Private to battle/: one creature's part in a round, which is to defend or to attack.
#pragma once

#include "common/fight/battle/round_state.h"

// Each does nothing unless that is what the seat chose.
void strike_defend(Round *round, SeatId seat);
void strike_attack(Round *round, SeatId seat);

// The seat whose creature acts first.
SeatId strike_first_seat(const Round *round);
