// The commands of lanternwild-bot. Each runs to its end, and on failure says why in `problem`.
#pragma once

#include "client/bot/pilgrim.h"

// What the command line asked for. Its text is borrowed.
typedef struct Orders {
    Target target;
    Rng rng;                // keyed by the system
    Itinerary itinerary;    // for play
    const char *invitation; // for conform; may be NULL
} Orders;

bool command_play(const Orders *orders, Problem *problem);
