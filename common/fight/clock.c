#include "common/fight/clock.h"

#include "common/base/number.h"

#include <stdint.h>

Clock clock_create(ClockRules rules, int seat_count) {
    Clock clock = {.rules = rules, .seat_count = seat_count};
    for (SeatId seat = 0; seat < seat_count; seat++) {
        clock.seats[seat].bank_ms = rules.bank_ms;
    }
    return clock;
}

bool clock_is_paused(const Clock *clock) {
    bool is_paused = false;
    for (SeatId seat = 0; seat < clock->seat_count; seat++) {
        is_paused |= clock->seats[seat].is_away && clock->seats[seat].absences < CLOCK_PAUSES_MAX;
    }
    return is_paused && !clock->rules.is_friendly;
}

void clock_pass(Clock *clock, Awaited awaited, int span_ms) {
    int charged_ms = clock_is_paused(clock) ? 0 : span_ms;
    if (clock->rules.is_friendly) {
        // Friends may leave a fight open for weeks, so nothing is added up but the time that has a limit.
        for (SeatId seat = 0; seat < clock->seat_count; seat++) {
            clock->seats[seat].used_ms += awaited.seats[seat] ? span_ms : 0;
        }
        return;
    }
    clock->elapsed_ms += charged_ms;
    for (SeatId seat = 0; seat < clock->seat_count; seat++) {
        clock->seats[seat].used_ms += awaited.seats[seat] ? charged_ms : 0;
        clock->seats[seat].away_ms += clock->seats[seat].is_away ? span_ms : 0;
    }
}

void clock_end_turn(Clock *clock) {
    clock->elapsed_ms = 0;
    for (SeatClock *seat = clock->seats; seat < clock->seats + clock->seat_count; seat++) {
        seat->bank_ms -= int_clamp(seat->used_ms - clock->rules.turn_ms, 0, seat->bank_ms);
        seat->used_ms = 0;
    }
}

void clock_note_return(Clock *clock, SeatId seat) {
    SeatClock *own = &clock->seats[seat];
    own->absences += own->away_ms > 0 && own->absences < CLOCK_PAUSES_MAX;
    own->is_away = false;
    own->away_ms = 0;
}

void clock_restart(Clock *clock, int uptime_ms) {
    for (SeatClock *seat = clock->seats; seat < clock->seats + clock->seat_count; seat++) {
        seat->is_away = true;
        seat->away_ms = uptime_ms;
        seat->absences = -1; // so that the return does not count against the player
    }
}

int clock_return_left_ms(const Clock *clock, SeatId seat) {
    const SeatClock *own = &clock->seats[seat];
    return own->is_away && !clock->rules.is_friendly ? int_max(0, clock->rules.return_ms - own->away_ms) : INT32_MAX;
}

int clock_left_ms(const Clock *clock, Awaited awaited, SeatId seat) {
    const SeatClock *own = &clock->seats[seat];
    bool is_running = awaited.seats[seat] && !clock_is_paused(clock);
    bool is_cut_short = own->is_away && clock->rules.is_friendly;
    int allowed_ms = is_cut_short ? clock->rules.return_ms : clock->rules.turn_ms + own->bank_ms;
    return int_min(clock_return_left_ms(clock, seat), is_running ? int_max(0, allowed_ms - own->used_ms) : INT32_MAX);
}

int clock_soonest_ms(const Clock *clock, Awaited awaited) {
    int soonest_ms = INT32_MAX;
    for (SeatId seat = 0; seat < clock->seat_count; seat++) {
        soonest_ms = int_min(soonest_ms, clock_left_ms(clock, awaited, seat));
    }
    return soonest_ms;
}
