// Where a player is and what they are doing, as another sees it.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// A player is hidden from those whom they block, except moderators.
bool presence_is_hidden(const Player *player, const Player *viewer);

PresenceView view_presence(const Player *player, const Player *viewer);

// Tells those friends who count the player as one too that they have come or gone.
void presence_announce(Runtime *runtime, Player *player);
