// The map of the valley. It stores nothing, and draws on the world, contacts and companies.
#include "server/atlas/state.h"

static void stop(Runtime *runtime) {
    arena_free(&atlas_of(runtime)->arena);
}

const Feature atlas_feature = {.state_size = sizeof(Atlas), .stop = stop};
