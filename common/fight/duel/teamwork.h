// The simple rule of careful.h, for a trainer who has friends. It goes by the orders that they have already given. The
// computer plays by it, and a group's ward is measured by it.
#pragma once

#include "common/fight/duel/duel_state.h"

// A legal choice for a trainer who is awaited.
Choice teamwork_choice(const Duel *duel, int trainer);

// Gives an order for each trainer who is awaited and has a bit in `trainers`, from the lowest.
enum { ALL_TRAINERS = (1 << PLACES_MAX) - 1 };
void teamwork_give_orders(Duel *duel, unsigned trainers);

// Plays to the end by the rule, and returns whether the trainers won.
bool teamwork_fight_out(Duel *duel);
