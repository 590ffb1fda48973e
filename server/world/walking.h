// Saves positions. A position is the one change that may wait, and is far cheaper to write than a whole trainer.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/store/job.h"

enum {
    WALKING_SAVED_MS = 3000, // the most walking that a crash can lose
    WALKING_NEIGHBOURS = 32, // ids that share a shift, since their rows share pages
};

typedef struct StoredPosition {
    PlayerId id;
    Point at;
    int steps_together;
} StoredPosition;

extern const RecordType StoredPosition_record;

// Saves a position within WALKING_SAVED_MS, or with the player's next change. The second call hurries it.
void walking_save_later(Runtime *runtime, Player *player);
void walking_save_now(Runtime *runtime, Player *player);

// Adds the player's position to the batch, if it is not saved.
void walking_copy(Runtime *runtime, Player *player, StoreJob *batch);

// Hurries those that are due, and returns when the next will be.
int64_t walking_save_due(Runtime *runtime);
