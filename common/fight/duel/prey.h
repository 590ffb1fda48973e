// Whom each monster goes for, when trainers are together. Its strength is measured against that trainer, so a blow
// takes the same share of a veteran's life as of a newcomer's.
#pragma once

#include "common/fight/duel/duel_state.h"

void prey_set(Duel *duel, int monster, int trainer);

// It goes for whoever would have the greatest share of life left after the other monsters' next blows. Somebody must
// be standing.
void prey_pick(Duel *duel, int monster);

// Each monster whose prey has fallen picks again.
void prey_replace_fallen(Duel *duel);
