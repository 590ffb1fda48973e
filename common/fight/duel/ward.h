// The easier fight that is offered after a loss. It keeps its monsters and their paces, so it teaches the real one.
#pragma once

#include "common/fight/duel/duel_state.h"

// Weakens the seat's monsters, before the fight begins, and only until the rule of careful.h beats them without luck.
// So any trainer can win against any group, a host's included, and a careless one can still lose.
void ward_soften(Duel *duel, SeatId seat);
