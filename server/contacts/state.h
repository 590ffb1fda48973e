// Private to this folder.
#pragma once

#include "server/features.h"

typedef struct Reach {
    struct Mute *mutes;          // by player
    struct Approach *approaches; // by pair, oldest first
} Reach;

static inline Reach *reach_of(const Runtime *runtime) {
    return runtime->states[FEATURE_contacts];
}
