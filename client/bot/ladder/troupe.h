// The bots of `lanternwild-bot ladder`, and when each of them queues. It does no I/O.
//
// They stay out of the queue until a player has waited in it for a few seconds, so players still meet each other first.
// Then the free bot that is nearest in rating joins it. Only one queues at a time, so they never meet by accident.
// They do not come for a bot, or two troupes would keep each other busy for ever.
#pragma once

#include "client/bot/ladder/regular.h"

enum { REGULARS_MAX = 9, LOOK_GAP_MS = 3000 };

// Zero it, and set its regulars, `warm_ups_left` and `pool`.
typedef struct Troupe {
    Regular regulars[REGULARS_MAX];
    int count;
    int warm_ups_left;   // rated battles that they play among themselves first, so that their ratings mean something
    char pool[KEY_SIZE]; // for those; nobody else's
    int warm_ups_begun;

    int64_t next_look_ms;
    char waiter[NAME_SIZE]; // who was queued at the latest look, if anyone
    int waiters_rating;
    int sightings; // of that player, in looks running
} Troupe;

// Call it after the regulars have acted. Returns the next deadline, or NEVER.
int64_t troupe_advance(Troupe *troupe, int64_t now_ms);
