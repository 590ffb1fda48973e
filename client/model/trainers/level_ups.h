// The trainer's new levels, which are shown one at a time once the player is back on the map.
#pragma once

#include "client/model/client.h"

typedef struct LevelUps {
    LevelUpView unseen[FIGHTER_LEVEL_MAX]; // oldest first
    int count;
} LevelUps;

static inline LevelUps *client_level_ups(const Client *client) {
    return client->states[CLIENT_FEATURE_level_ups];
}

void level_ups_add(Client *client, const LevelUpView *level_up);
void level_ups_close_oldest(Client *client);
