// Takes in a trainer from a stranger's file. The decoder has checked each value's range; this checks that a trainer
// could have them all, and that this server has the species and the places. It cannot tell whether they were earned.
#pragma once

#include "common/trainer/trainer.h"
#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

// A trainer that has passed, rested and healed. Its creatures have the ids 1 and up.
typedef struct Arrival {
    Trainer trainer;
    Collection collection;
    int species_left_out; // of its bestiary, because this server lacks them
} Arrival;

// Free the arrival whatever the outcome.
bool import_check(const TrainerFile *file, const Content *content, Arrival *arrival, Problem *problem);
void arrival_free(Arrival *arrival);

// Gives a copy to a new account, with ids of this server's, and saves it.
void import_settle(Runtime *runtime, Player *player, const Arrival *arrival);
