// The easier fight that is offered after a loss. It keeps its monsters and their paces, so it teaches the real one.
#pragma once

#include "common/fight/duel/duel_state.h"

enum { WARD_FIRST_PERCENT = 85, WARD_STEP_PERCENT = 5 }; // of each blow's damage

// What is left of a monster's life under a ward that leaves this share of its blows.
int ward_life(int life, int percent);

// Weakens the seat's monsters, before the fight begins, and only until the rule of careful.h beats them without luck.
// So any trainer can win against any group, a host's included, and a careless one can still lose.
void ward_soften(Duel *duel, SeatId seat);
