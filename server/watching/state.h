// Private to this folder.
#pragma once

#include "server/features.h"

typedef struct Watching {
    struct Audience *audiences; // by fight

    struct DistantList *distant_lists; // see live_list.h
    int64_t next_list_ms;
    bool is_list_stale;

    // The ids of the likenesses that this run has stored already.
    int64_t stored_species[SPECIES_NUMBER_MAX + 1][2]; // usual, then moonlit
    int64_t stored_portraits[RACE_COUNT][ARCHETYPE_COUNT];
} Watching;

typedef struct Watcher {
    Player *player;
    struct Audience *audience; // NULL while not watching
    struct Watcher *prev, *next;
} Watcher;

static inline Watching *watching_of(const Runtime *runtime) {
    return runtime->states[FEATURE_watching];
}
