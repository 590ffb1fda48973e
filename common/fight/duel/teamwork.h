// The simple rule of careful.h, for a trainer who has friends. It goes by the orders that they have already given. The
// computer looks ahead by it, and a group's ward is measured by it.
#pragma once

#include "common/fight/duel/duel_state.h"

// A legal choice for a trainer who is awaited.
Choice teamwork_choice(const Duel *duel, int trainer);

// Gives an order for each trainer who is still awaited, and plays the round.
void teamwork_play_round(Duel *duel);

// Plays to the end by the rule, and returns whether the trainers won.
bool teamwork_fight_out(Duel *duel);
