// A trainer's ratings and counts, which leaderboards read without loading anyone.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

extern const RecordType Standings_record;
extern const RecordQuery standings_of_player;

void standings_save(Runtime *runtime, Player *player);
