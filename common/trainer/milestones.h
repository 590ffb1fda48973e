// The deeds that can be seen in a trainer's records. Nothing need have been noted when they were done, so a game that
// was saved before there were deeds gets them too.
#pragma once

#include "common/ladder/standings.h"
#include "common/trainer/trainer.h"

typedef struct Career {
    const Trainer *trainer;
    const Collection *collection; // only the party is looked at
    const Standings *standings;
    const Content *content;
} Career;

// Those that the trainer has reached, and does not yet have.
DeedSet milestones_reached(const Career *career);
