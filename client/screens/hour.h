// The light in which a player sees whatever has no place of its own.
#pragma once

#include "client/model/world/world.h"
#include "client/ui/landscape.h"

// Dusk, until they have seen the sun rise.
static inline Landscape plain_landscape(const Client *client) {
    return landscape_of(SCENERY_DUSK, client_world(client)->is_morning);
}
