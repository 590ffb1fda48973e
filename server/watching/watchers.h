// Those who watch a fight. They are sent what both teams know and no more, as it is committed. When it ends they stay
// together until each leaves, so that they can still talk about it.
#pragma once

#include "server/fights/live_fight.h"

enum { WATCHERS_MAX = 200 }; // of one fight

// The unfinished fight that the player watches, or NULL.
LiveFight *watched_by(const Player *player);

// The fight in whose audience the player is, even if it has ended; or 0.
FightId watchers_fight_of(const Player *player);

// Each gives how many it wrote. The second is for a fight with an audience, and leaves out those who have left it.
int watchers_list(const Runtime *runtime, FightId id, Player *out[static WATCHERS_MAX]);
int watchers_list_players(const Runtime *runtime, FightId id, Player *out[static SEATS_MAX]);

// Leaves any other fight first.
void watchers_join(Runtime *runtime, Player *player, LiveFight *live);
void watchers_leave(Runtime *runtime, Player *player);

// Sends away, and tells, those who are no longer welcome (admission.h). `live` may be NULL.
void watchers_review(Runtime *runtime, const LiveFight *live);

// For a player whose fight has ended. If it ended only for them, their friends cannot stay.
void watchers_note_leaving(Runtime *runtime, Player *player);

// If either watches the other, that ends, and they are told.
void watchers_note_block(Runtime *runtime, Player *blocker, PlayerId other);

// Sends an encoded FightView to all of them.
void watchers_tell(Runtime *runtime, const Fight *fight, Bytes view);
void watchers_tell_clock(Runtime *runtime, const Fight *fight);
