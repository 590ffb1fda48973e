// Private to this folder: who waits for a fight. None of it is stored.
#pragma once

#include "server/features.h"
#include "server/ladder/queue.h"

typedef struct Ladder {
    struct Challenge *challenges; // soonest to expire first
    struct QueueEntry *queue;     // longest waiting first
    int64_t queue_due_ms;
    int64_t next_advert_ms;       // see distant.h
    struct CarriedPlace *carried; // oldest first
} Ladder;

typedef struct LadderPart {
    struct Challenge *challenge; // the one that this player has sent
    int challenges_received;
    struct QueueEntry *queued;
} LadderPart;

#define ladder_part(player) PLAYER_PART(player, LadderPart, FEATURE_ladder)

static inline Ladder *ladder_of(const Runtime *runtime) {
    return runtime->states[FEATURE_ladder];
}
