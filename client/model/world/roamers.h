// The wild creatures that the player can see. The server says who they are and where they live, and they move here:
// at each of the player's steps, and by themselves while animations are on and the player has lately walked.
#pragma once

#include "client/model/client.h"
#include "common/model/roaming.h"

enum { NO_ROAMER = -1, SIGHTING_STEPS = 10, ROAMING_BEAT_MS = 700, ROAMING_SETTLES_MS = 60000 };

typedef struct Roamers {
    char map[KEY_SIZE];
    int count;
    RoamerView views[ROAMERS_MAX]; // whose names are kept below
    char names[ROAMERS_MAX][NAME_SIZE];
    Roaming herd[ROAMERS_MAX];
    int steps_since_sighting; // of a rare one
    Point player;             // as they last saw the player
    Rng rng;
    int64_t next_beat_ms;
    int64_t settles_ms;
} Roamers;

static inline Roamers *client_roamers(const Client *client) {
    return client->states[CLIENT_FEATURE_roamers];
}

// None while the player is between two maps.
int roamers_count(const Client *client);

// Each gives a place in the lists, or NO_ROAMER. The nearest is within that many steps of the player.
int roamers_at(const Client *client, Point at);
int roamers_nearest(const Client *client, int steps_max);

// One to tell the player of, or NO_ROAMER: a moonlit one, or a rare one for a few steps after it has appeared.
int roamers_sighting(const Client *client);

// As world_walk, but a step onto a creature meets it.
void roamers_walk(Client *client, Direction direction);
