// Those who watch a fight between players. They are sent what both sides know and no more, as it is committed.
#pragma once

#include "server/core/players.h"

enum { WATCHERS_MAX = 200 }; // of one fight

bool watchers_are_welcome(const LiveFight *live);

// Leaves any other fight first.
void watchers_join(Player *player, LiveFight *live);
void watchers_leave(Player *player);

// Sends an encoded FightView to all of them, and lets them go if the fight is over.
void watchers_tell(Server *server, LiveFight *live, Bytes view);
