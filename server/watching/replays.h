// Records fights between players. A replay holds what watchers were sent, and the figures as they were on the day, so
// no later change to rules or content can alter it. Only its players' names follow them.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// Adds an encoded FightView to the fight's replay, and closes the replay if the fight is over.
void replays_record(Runtime *runtime, Fight *fight, Bytes view);

void replays_rename(Runtime *runtime, Player *player, const char *old_name);
void replays_forget(Runtime *runtime, Player *deleted);
