// The clock of a fight between players. Each side has an allowance for every turn, and a bank that pays for going over
// it. A Clock is a plain value that holds only spans of time, so it goes on after a restart with nothing charged for
// the gap. Whoever runs it reports the time that passes.
#pragma once

#include "common/fight/turn/choice.h"

enum { CLOCK_PAUSES_MAX = 3 }; // absences of one side that stop the clock; later ones do not, or they would buy time

typedef struct ClockRules {
    int turn_ms;
    int bank_ms;
    int return_ms; // for a side that has dropped
} ClockRules;

typedef struct SideClock {
    int bank_ms; // as the turn began, so it tells nothing of a secret choice
    int used_ms; // of this turn
    int absences;
    bool is_away;
    int away_ms; // so far
} SideClock;

typedef struct Clock {
    ClockRules rules;
    int elapsed_ms; // of this turn
    SideClock sides[SIDE_COUNT];
} Clock;

// The sides that have yet to choose.
typedef struct Awaited {
    bool sides[SIDE_COUNT];
} Awaited;

Clock clock_create(ClockRules rules);
bool clock_is_paused(const Clock *clock);
void clock_pass(Clock *clock, Awaited awaited, int span_ms);

// Charges the banks, and starts the next turn.
void clock_end_turn(Clock *clock);
void clock_note_return(Clock *clock, Side side);

// After the server's restart both sides are away, and have been since it came up.
void clock_restart(Clock *clock, int uptime_ms);

// How long the side has before it loses, to either limit: 0 when it has lost, and INT32_MAX when nothing is running.
int clock_left_ms(const Clock *clock, Awaited awaited, Side side);
int clock_return_left_ms(const Clock *clock, Side side);
