// A rate limit, as a token bucket: it allows `burst` actions at once, and regains one each `gap_ms`. Its only state is
// the time at which the bucket is full again.
#pragma once

#include <stdint.h>

typedef struct Pace {
    int burst;
    int gap_ms;
} Pace;

// 0 when there is room for another.
static inline int pace_wait_ms(Pace pace, int64_t full_ms, int64_t now_ms) {
    int64_t over_ms = full_ms - now_ms - (int64_t)(pace.burst - 1) * pace.gap_ms;
    return over_ms > 0 ? (int)over_ms : 0;
}

static inline void pace_spend(Pace pace, int64_t *full_ms, int64_t now_ms) {
    *full_ms = (*full_ms > now_ms ? *full_ms : now_ms) + pace.gap_ms;
}
