// The tournaments that a player has won, which outlast the tournaments themselves. They are never kept in memory.
#pragma once

#include "server/runtime/call.h"
#include "server/tournaments/state.h"

// For one that has just finished. Beating only the computer earns none.
void trophies_award(Runtime *runtime, const Tournament *tournament);
void trophies_revoke(Runtime *runtime, const Tournament *tournament);

// Gives a player who is online any deed that the tournament has earned them.
void trophies_give_deeds(Runtime *runtime, const Tournament *tournament, PlayerId player);
extern const Topic EarnedDeed_topic;

// Deletes the player's own, and takes the names that they gave off other players'.
void trophies_forget(Runtime *runtime, PlayerId deleted);

// Adds them to that player's profile. It is the call's one read, so the call may be left waiting (needs.h).
void need_trophies(Call *call, PlayerId winner, Profile *profile);
