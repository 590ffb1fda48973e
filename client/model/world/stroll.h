// Walking by itself, in full view: to a tile, to another map, or toward the goal. The server says which exit to take
// from each map. A step of the player's own ends it. Anything else that takes the stage, such as a fight, halts a walk
// to another map until the player goes on. After the first catch a walk keeps off wild ground where it can. One to
// another map takes a weary party into any lodge that it passes.
#pragma once

#include "client/model/client.h"

typedef enum Bound { BOUND_NOWHERE, BOUND_FOR_TILE, BOUND_FOR_MAP, BOUND_FOR_GOAL } Bound;

typedef struct Stroll {
    Bound bound;
    char map[KEY_SIZE];   // with BOUND_FOR_MAP
    char name[NAME_SIZE]; // of where it leads; empty for a tile
    Place waypoint;       // the tile that it makes for, once the player is on that map
    int roamer;           // with BOUND_FOR_TILE: the creature that was on it, or NO_ROAMER
    bool is_halted;
    bool is_stepping; // within its own call to walk
    int steps_taken;
    int64_t next_step_ms;
} Stroll;

static inline Stroll *client_stroll(const Client *client) {
    return client->states[CLIENT_FEATURE_stroll];
}

// It ends as near to the tile as can be reached. If someone stands there, it ends by talking to them. A wild
// creature there is followed and met; any others are passed by.
void stroll_to_tile(Client *client, Point at);

// These two turn to the world's page, unless there is no way.
void stroll_to_map(Client *client, const char *key, const char *name);
void stroll_to_goal(Client *client);

void stroll_go_on(Client *client);
void stroll_stop(Client *client);
