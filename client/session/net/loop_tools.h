// What the event loops of programs with a Link have in common. The loop and its handles stay the caller's.
#pragma once

#include "common/base/problem.h"

#include <uv.h>

// Opens /dev/null in place of any standard stream that is closed, or the next file or socket would be taken for it.
void fill_standard_streams(void);

bool loop_open(uv_loop_t *loop, Problem *problem);

// Makes the loop turn once more at that time by its own clock, or at once if that has passed. NEVER changes nothing.
void loop_wake_at(uv_timer_t *timer, int64_t deadline_ms);

// Closes the loop and its remaining handles, which must need no freeing. Close any dialer first.
void loop_wind_up(uv_loop_t *loop);
