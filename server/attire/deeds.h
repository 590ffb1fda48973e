// Gives players their deeds. They are kept in the trainer, so this feature has no state of its own.
#pragma once

#include "server/features.h"

// Saves it and tells the player, unless they have it already. For a deed that another feature sees being done.
void deeds_award(Runtime *runtime, Player *player, Deed deed);
void deeds_award_all(Runtime *runtime, Player *player, DeedSet deeds);

DeedView view_deed(const Trainer *trainer, Deed deed);
