// Who may watch a fight. One between players is open to all unless its terms are private. One against the computer is
// open only to the friends and the company of a player who is in it and connected, and to nobody if any of its players
// keeps private. Two are friends here only if each has added the other, so adding someone gains a stranger nothing.
#pragma once

#include "server/directory/directory.h"
#include "server/fights/live_fight.h"

// `live` may be NULL. The first leaves blocks aside, so that a caller can name one as the cause.
bool fight_is_open_to(const LiveFight *live, const Player *player);
bool fight_welcomes(const LiveFight *live, const Player *player);

Gallery fight_gallery(const LiveFight *live);

// The same as fight_welcomes, for the fight of a player on another server.
bool sighting_welcomes(const Sighting *fighter, const Player *player);

// The fight with that id, if it is open to the player.
LiveFight *find_fight_open_to(const Runtime *runtime, FightId id, const Player *player);
