// What follows from a player's getting somewhere.
#pragma once

#include "server/runtime/feature.h"

// Awards the levels that the trainer has earned, and saves and sends the trainer.
void arriving_note_progress(Runtime *runtime, Player *player);

// Puts a connected player there, with the experience for a map that is new to them.
void arriving_at(Runtime *runtime, Player *player, const Place *place);
