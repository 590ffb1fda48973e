// The clock of a fight with several players. Each seat has an allowance for every turn, and a bank that pays for going
// over it. A Clock is a plain value that holds only spans of time, so it goes on after a restart with nothing charged
// for the gap. Whoever runs it reports the time that passes.
#pragma once

#include "common/fight/turn/seat.h"

#include <stdbool.h>

enum { CLOCK_PAUSES_MAX = 3 }; // a seat's first absences stop the clock; later ones do not, or they would buy time

typedef struct ClockRules {
    int turn_ms;
    int bank_ms;
    int return_ms; // for a player who has dropped

    // Friends against the computer. It never pauses, and dropping only shortens a seat's turn to `return_ms`.
    bool is_friendly;
} ClockRules;

typedef struct SeatClock {
    int bank_ms; // as the turn began, so it tells nothing of a secret choice
    int used_ms; // of this turn
    int absences;
    bool is_away;
    int away_ms; // so far
} SeatClock;

typedef struct Clock {
    ClockRules rules;
    int elapsed_ms; // of this turn
    SeatClock seats[SEATS_MAX];
    int seat_count;
} Clock;

// The seats that have yet to choose.
typedef struct Awaited {
    bool seats[SEATS_MAX];
} Awaited;

Clock clock_create(ClockRules rules, int seat_count);
bool clock_is_paused(const Clock *clock);
void clock_pass(Clock *clock, Awaited awaited, int span_ms);

// Charges the banks, and starts the next turn.
void clock_end_turn(Clock *clock);
void clock_note_return(Clock *clock, SeatId seat);

// After the server's restart every seat is away, and has been since it came up.
void clock_restart(Clock *clock, int uptime_ms);

// How long the seat has until it meets either limit: 0 when it has met one, and INT32_MAX when nothing is running.
int clock_left_ms(const Clock *clock, Awaited awaited, SeatId seat);
int clock_return_left_ms(const Clock *clock, SeatId seat);

// The least that any seat has left.
int clock_soonest_ms(const Clock *clock, Awaited awaited);
