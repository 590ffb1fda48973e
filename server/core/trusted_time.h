// The time by which things are deleted for their age. A machine's clock can be far ahead for a moment, and what is
// deleted then stays deleted. So this follows the wall clock back at once, but follows a leap ahead only when the leap
// has lasted. It is stored, because a start is when a clock is likeliest to be wrong.
#pragma once

#include "server/core/server.h"

enum {
    TRUSTED_LEAP_S = 2 * 3600,      // a smaller one is believed at once
    TRUSTED_AFTER_MS = 3600 * 1000, // of running, before a larger one is
};

typedef struct TrustedTime {
    int64_t now_s;
    Now agreed;               // when it last was the wall clock's time
    int64_t doubted_since_ms; // NEVER while it is
} TrustedTime;

// Call each after setting the server's time.
void trusted_time_start(Server *server);
void trusted_time_advance(Server *server);

// Adds it to the batch that gathers, if the stored one is well out of date.
void trusted_time_save(Server *server);
