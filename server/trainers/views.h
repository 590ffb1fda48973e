// Trainers and creatures as a player may see them. A view borrows from the records and from the arena, so it is encoded
// within the same call.
#pragma once

#include "common/ladder/standings.h"
#include "common/trainer/trainer.h"
#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

CreatureView view_creature(const Content *content, const Creature *creature, const TradeHistory *history);
CreatureView view_owned(const Content *content, const Player *owner, CreatureId id);
ScoreView view_score(const Score *score);
StandingView view_standing(const Standings *standings, MatchKind kind);
TrainerView view_trainer(const Content *content, Arena *arena, const Player *player);

// Sends trainer.update, if the player is connected.
void trainers_send(Runtime *runtime, const Player *player);
