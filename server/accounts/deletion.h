// Deleting an account, whether its player or the host asks.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// The player must be logged out, and in no unfinished fight.
void accounts_delete(Runtime *runtime, Player *player);
