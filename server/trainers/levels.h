// A trainer's levels. The rolls are stored in the same batch as whatever earned them.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// Each tells the player every roll. The caller then sends the trainer.
void levels_award_earned(Runtime *runtime, Player *player, Rng *rng);

// For a trainer below the last level.
void levels_award_one(Runtime *runtime, Player *player, Rng *rng);
