// How a wild creature that can be seen moves about. The server knows only its home, and lets it be met anywhere in its
// range. The client moves it within that range, so a creature costs the server neither a timer nor work at each step.
#pragma once

#include "common/model/species.h"
#include "common/model/walk.h"

enum {
    ROAMING_RANGE = 4, // in steps from home, were nothing in the way
    NOTICES_WITHIN = 6,
    SHY_WITHIN = 3,
    SHY_FLIGHTS_MAX = 4, // then it freezes, until the player has gone
};

typedef struct Roaming {
    Manner manner;
    Point home;
    Point at;
    bool faces_west;
    int flights;
} Roaming;

// What a creature heeds.
typedef struct Onlooker {
    Point at;
    Direction heading;
    bool has_stepped; // or else only time has passed
} Onlooker;

// Wild ground within the range, with no exit or person on it.
bool roaming_reaches(const Map *map, Point home, Point at);

// Moves one of the herd by at most one tile. It never steps onto another, nor onto the player or into their path, so a
// meeting is always the player's doing.
void roaming_move(const Map *map, Roaming herd[], int count, int mover, Onlooker player, Rng *rng);
