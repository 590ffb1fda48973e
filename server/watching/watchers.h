// Those who watch a fight between players. They are sent what both teams know and no more, as it is committed.
#pragma once

#include "server/fights/live_fight.h"

enum { WATCHERS_MAX = 200 }; // of one fight

bool watchers_are_welcome(const LiveFight *live);

// The same, for one player, whom no block may part from anyone in the fight.
bool watchers_welcome(const LiveFight *live, const Player *player);
int watchers_count(const Runtime *runtime, FightId id);

// The fight that the player watches, or NULL.
const LiveFight *watched_by(const Player *player);

// Leaves any other fight first.
void watchers_join(Runtime *runtime, Player *player, LiveFight *live);
void watchers_leave(Runtime *runtime, Player *player);

// If either watches the other, that ends, and they are told.
void watchers_note_block(Runtime *runtime, Player *blocker, PlayerId other);

// Sends an encoded FightView to all of them, and lets them go if the fight is over.
void watchers_tell(Runtime *runtime, const Fight *fight, Bytes view);
void watchers_tell_clock(Runtime *runtime, const Fight *fight);
