// Private to duel/: what a seat's turn does. `happenings` may be NULL.
#pragma once

#include "common/fight/duel/duel_state.h"

// For a legal strike, parry or help whose actor and target are filled in.
void turn_of_trainer(Duel *duel, Choice choice, Happenings *happenings);

// Each monster that is out strikes if its blow is due, and goes on to its next round.
void turn_of_monsters(Duel *duel, SeatId seat, Happenings *happenings);
