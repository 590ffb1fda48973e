// Private to this folder: what the map of the valley shows to everyone alike.
#pragma once

#include "server/features.h"

typedef struct Atlas {
    Arena arena;
    PlaceView *sketches; // by map, with only a sketch and its legend; each is drawn when it is first asked for
} Atlas;

static inline Atlas *atlas_of(const Runtime *runtime) {
    return runtime->states[FEATURE_atlas];
}
