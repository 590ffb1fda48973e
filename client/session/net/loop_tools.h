// What the client's event loops have in common. The loop and its handles stay the caller's.
#pragma once

#include <uv.h>

// Makes the loop turn once more at that time by its own clock, or at once if that has passed. NEVER changes nothing.
void loop_wake_at(uv_timer_t *timer, int64_t deadline_ms);

// Closes the loop and its remaining handles, which must need no freeing. Close any dialer first.
void loop_wind_up(uv_loop_t *loop);
