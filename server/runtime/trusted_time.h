// The time by which things are deleted for their age. A machine's clock can be far ahead for a moment, and what is
// deleted then stays deleted. So this follows the wall clock back at once, but follows a leap ahead only when the leap
// has lasted. It is stored, because a start is when a clock is likeliest to be wrong.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/store.h"

enum {
    TRUSTED_LEAP_S = 2 * 3600,      // a smaller one is believed at once
    TRUSTED_AFTER_MS = 3600 * 1000, // of running, over any number of starts, before a larger one is
};

// Call each after setting the runtime's time. They set its `trusted_s`.
void trusted_time_start(Runtime *runtime, StoreReader *reader);
void trusted_time_advance(Runtime *runtime);

// Adds it to the batch, if the stored one is well out of date.
void trusted_time_save(Runtime *runtime, StoreJob *batch);
