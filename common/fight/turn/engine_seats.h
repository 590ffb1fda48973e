// Both engines play one seat against one other. Only common/fight/ may rely on that, and the build checks it.
#pragma once

#include "common/fight/turn/seat.h"

enum { SEAT_FIRST, SEAT_SECOND, ENGINE_SEAT_COUNT };

static inline SeatId engine_other_seat(SeatId seat) {
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}

static inline TeamId engine_team_of(SeatId seat) {
    return seat == SEAT_FIRST ? TEAM_FIRST : TEAM_SECOND;
}
