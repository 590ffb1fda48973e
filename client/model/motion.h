// Short animations. One is only a span of the model's clock: a front end draws whatever its progress calls for, and
// the model asks to be woken for the next frame only while one is on show. With `is_still`, each is already at its end.
#pragma once

#include "client/model/client.h"

enum { FRAME_MS = 40, MOTION_END = 1000 };

// A zeroed one is over.
typedef struct Motion {
    int64_t ends_ms;
    int length_ms;
} Motion;

Motion motion_begin(const Client *client, int length_ms);

// From 0 to MOTION_END.
int motion_progress(const Client *client, Motion motion);

// Whether what the player is looking at is in motion.
bool motion_is_on_show(const Client *client);

// Ends the animation of the player's own fight, growth or beacon.
void motion_skip(Client *client);

// Returns when the next frame is due, or NEVER.
int64_t motion_advance(Client *client);
