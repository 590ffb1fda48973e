// Each player's trainer, with the collection and the standings. An account has none until trainer.create.
#pragma once

#include "common/ladder/standings.h"
#include "common/trainer/fight_setup.h"
#include "server/features.h"

typedef struct TrainerPart {
    bool exists;
    Trainer trainer;
    Collection collection;
    Standings standings;
} TrainerPart;

// Each is const if the player is.
#define TRAINER_PART(player) PLAYER_PART(player, TrainerPart, FEATURE_trainers)
#define trainer_of(player) (&TRAINER_PART(player)->trainer)
#define collection_of(player) (&TRAINER_PART(player)->collection)
#define standings_of(player) (&TRAINER_PART(player)->standings)

static inline bool has_trainer(const Player *player) {
    return TRAINER_PART(player)->exists;
}

// Whether the player is connected, and has a trainer.
static inline bool trainer_is_online(const Player *player) {
    return player && player->connection && has_trainer(player);
}

Participant trainers_participant(const Player *player);

// Each marks a change for the next batch. A creature may be one that the player has just lost.
void trainers_save(Runtime *runtime, Player *player);
void trainers_save_creature(Runtime *runtime, Player *player, CreatureId id);
void trainers_save_party(Runtime *runtime, Player *player);

// For a creature that is not caught: a starter, or a host's gift. The collection must have room.
void trainers_give_creature(Runtime *runtime, Player *player, Creature creature);
