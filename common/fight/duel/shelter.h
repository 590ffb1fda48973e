// How `auto` plays under a ward, which is meant to be a way through for anyone.
#pragma once

#include "common/fight/duel/duel_state.h"

// The careful rule's choice, which wins a warded fight from its start. Where the player has strayed so that it no
// longer would, it is any choice after which that rule, or striking blindly, still wins.
Choice shelter_choice(const Duel *duel, SeatId seat);
