// Where a player is and what they are doing, as another sees it.
#pragma once

#include "server/directory/directory.h"
#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// A player is hidden from those whom they block, except moderators.
bool presence_is_hidden(PlayerId id, const Player *viewer);

// `player` may be a snapshot, or be online on another server.
PresenceView view_presence(const Runtime *runtime, const Player *player, const Player *viewer);
PresenceView view_sighting(const Runtime *runtime, const Sighting *sighting, const Player *viewer);

// These are hooks. The first two tell those friends who count the player as one too that they have come or gone.
void presence_announce(Runtime *runtime, Player *player);
void presence_announce_sighting(Runtime *runtime, const Sighting *sighting);
void presence_describe(Runtime *runtime, const Player *player, Sighting *sighting);
