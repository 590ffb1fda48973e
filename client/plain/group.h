// A hollow together, in --plain.
#pragma once

#include "client/model/fights/playback.h"
#include "client/plain/state.h"

// The turn and the trainers on one line, and the monsters on another.
Sentence word_group_standing(const Playback *fight, Side side);

// Tells each friend's choice once.
void tell_friends_orders(Plain *plain);
