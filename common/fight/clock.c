#include "common/fight/clock.h"

#include "common/base/number.h"

Clock clock_create(ClockRules rules) {
    return (Clock){.rules = rules, .sides = {{.bank_ms = rules.bank_ms}, {.bank_ms = rules.bank_ms}}};
}

bool clock_is_paused(const Clock *clock) {
    bool is_paused = false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        is_paused |= clock->sides[side].is_away && clock->sides[side].absences < CLOCK_PAUSES_MAX;
    }
    return is_paused;
}

void clock_pass(Clock *clock, Awaited awaited, int span_ms) {
    int charged_ms = clock_is_paused(clock) ? 0 : span_ms;
    clock->elapsed_ms += charged_ms;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        clock->sides[side].used_ms += awaited.sides[side] ? charged_ms : 0;
        clock->sides[side].away_ms += clock->sides[side].is_away ? span_ms : 0;
    }
}

void clock_end_turn(Clock *clock) {
    clock->elapsed_ms = 0;
    for (SideClock *side = clock->sides; side < clock->sides + SIDE_COUNT; side++) {
        side->bank_ms -= int_clamp(side->used_ms - clock->rules.turn_ms, 0, side->bank_ms);
        side->used_ms = 0;
    }
}

void clock_note_return(Clock *clock, Side side) {
    SideClock *own = &clock->sides[side];
    own->absences += own->away_ms > 0 && own->absences < CLOCK_PAUSES_MAX;
    own->is_away = false;
    own->away_ms = 0;
}

void clock_restart(Clock *clock, int uptime_ms) {
    for (SideClock *side = clock->sides; side < clock->sides + SIDE_COUNT; side++) {
        side->is_away = true;
        side->away_ms = uptime_ms;
        side->absences = -1; // this one is not the player's doing
    }
}

int clock_return_left_ms(const Clock *clock, Side side) {
    const SideClock *own = &clock->sides[side];
    return own->is_away ? int_max(0, clock->rules.return_ms - own->away_ms) : INT32_MAX;
}

int clock_left_ms(const Clock *clock, Awaited awaited, Side side) {
    const SideClock *own = &clock->sides[side];
    bool is_running = awaited.sides[side] && !clock_is_paused(clock);
    return int_min(clock_return_left_ms(clock, side),
                   is_running ? int_max(0, clock->rules.turn_ms + own->bank_ms - own->used_ms) : INT32_MAX);
}
