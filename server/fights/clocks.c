#include "server/fights/clocks.h"

#include "common/base/number.h"
#include "common/ladder/standings.h"
#include "server/fights/fights.h"
#include "server/fights/records.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"

#include <inttypes.h>
#include <utlist.h>

static int capped_ms(int64_t span_ms) {
    return (int)earlier(span_ms, DAY_S * INT64_C(1000));
}

static int left_ms(const LiveFight *live, SeatId seat) {
    return clock_left_ms(&live->fight.match.clock, fight_awaited(&live->fight), seat);
}

static int soonest_ms(const LiveFight *live) {
    return clock_soonest_ms(&live->fight.match.clock, fight_awaited(&live->fight));
}

static void schedule(Runtime *runtime, const LiveFight *live) {
    clocks_of(runtime)->due_ms = earlier(clocks_of(runtime)->due_ms, live->clocked_ms + soonest_ms(live));
}

static void run(Runtime *runtime, LiveFight *live) {
    if (!clocks_of(runtime)->running) {
        clocks_of(runtime)->due_ms = NEVER;
    }
    live->clocked_ms = runtime->now.monotonic_ms;
    live_fight_first_player(live)->is_pinned = true; // the clock runs even if everyone is away
    DL_APPEND2(clocks_of(runtime)->running, live, running_prev, running_next);
    schedule(runtime, live);
}

void clocks_start(Runtime *runtime, LiveFight *live) {
    const Settings *settings = &runtime->settings;
    Match *match = &live->fight.match;
    TimedFight mark = {live->fight.id, live_fight_first_player(live)->account.id};
    batch_put(commits_batch(runtime), RECORD_OF(TimedFight, &mark));
    match->is_between_players = true;
    match->clock =
        clock_create((ClockRules){settings->turn_s * 1000, settings->bank_s * 1000, settings->return_s * 1000},
                     live->fight.seat_count);
    run(runtime, live);
}

// Whoever ran out first forfeits. If seats of both teams ran out at once, nobody does.
static void judge(Runtime *runtime, LiveFight *live) {
    bool is_out[TEAM_COUNT] = {false};
    SeatId loser = 0;
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (left_ms(live, seat) == 0) {
            is_out[live->fight.seats[seat].team] = true;
            loser = seat;
        }
    }
    if (is_out[TEAM_FIRST] && is_out[TEAM_SECOND]) {
        fights_call_off(runtime, live);
    } else if (is_out[TEAM_FIRST] || is_out[TEAM_SECOND]) {
        fights_force_forfeit(runtime, live, loser,
                             clock_return_left_ms(&live->fight.match.clock, loser) == 0 ? ENDING_ABSENCE
                                                                                        : ENDING_CLOCK);
    } else {
        schedule(runtime, live);
    }
}

void clocks_resume(Runtime *runtime, LiveFight *live) {
    Match *match = &live->fight.match;
    clock_restart(&match->clock, capped_ms(runtime->now.monotonic_ms - runtime->started_ms));
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (!live->players[seat]) {
            clock_note_return(&match->clock, seat); // the computer is never away
        }
    }
    run(runtime, live);
    judge(runtime, live);
}

void clocks_catch_up(Runtime *runtime, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    // Time stops at the first limit that is reached, so that a late look cannot make it seem that several ran out.
    int span_ms = int_min(capped_ms(runtime->now.monotonic_ms - live->clocked_ms), soonest_ms(live));
    clock_pass(&live->fight.match.clock, fight_awaited(&live->fight), clocks_of(runtime)->is_disk_full ? 0 : span_ms);
    live->clocked_ms = runtime->now.monotonic_ms;
}

void clocks_end_turn(Runtime *runtime, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    clock_end_turn(&live->fight.match.clock);
    if (fight_is_over(&live->fight)) {
        DL_DELETE2(clocks_of(runtime)->running, live, running_prev, running_next);
        live->running_prev = NULL;
        live_fight_first_player(live)->is_pinned = false;
        players_consider_evicting(runtime, live_fight_first_player(live));
        commits_remove(runtime, &TimedFight_record, live->fight.id);
    } else {
        schedule(runtime, live);
    }
}

void clocks_tell(Runtime *runtime, LiveFight *live, const Player *listener, SeatId seat) {
    const Clock *clock = &live->fight.match.clock;
    SeatId foe = fight_foe_of(&live->fight, seat);
    clocks_catch_up(runtime, live);
    connection_send(runtime, listener->connection,
                    EVENT_OF(battle_clock, {.id = live->fight.id,
                                            .turn = live->fight.turn,
                                            .elapsed_ms = clock->elapsed_ms,
                                            .paused = clock_is_paused(clock) || runtime->is_disk_full,
                                            .has_you_away_ms = clock->seats[seat].is_away,
                                            .you_away_ms = clock_return_left_ms(clock, seat),
                                            .has_foe_away_ms = clock->seats[foe].is_away,
                                            .foe_away_ms = clock_return_left_ms(clock, foe)}));
}

static void announce(Runtime *runtime, LiveFight *live) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat]) {
            clocks_tell(runtime, live, live->players[seat], seat);
        }
    }
    RUN_HOOK(runtime->features, fight_clock_changed, runtime, &live->fight);
    schedule(runtime, live);
}

void clocks_note_presence(Runtime *runtime, Player *player) {
    LiveFight *live = live_fight_of(player);
    if (!live || !live->running_prev) {
        return;
    }
    Clock *clock = &live->fight.match.clock;
    clocks_catch_up(runtime, live);
    if (player->connection) {
        clock_note_return(clock, player_seat(player));
    } else {
        clock->seats[player_seat(player)].is_away = true;
    }
    if (!runtime->is_stopping) {
        announce(runtime, live);
    }
}

static bool are_running(const Runtime *runtime) {
    return clocks_of(runtime)->running && !runtime->is_disk_full && !runtime->is_stopping;
}

int64_t clocks_due_ms(Runtime *runtime) {
    return are_running(runtime) ? earlier(clocks_of(runtime)->due_ms, runtime->now.monotonic_ms + CLOCK_BEAT_MS)
                                : NEVER;
}

void clocks_expire(Runtime *runtime) {
    int64_t now_ms = runtime->now.monotonic_ms;
    if (!are_running(runtime) || clocks_of(runtime)->due_ms > now_ms) {
        return;
    }
    clocks_of(runtime)->due_ms = NEVER;
    for (LiveFight *live = clocks_of(runtime)->running, *next = NULL; live; live = next) {
        next = live->running_next;
        clocks_catch_up(runtime, live);
        judge(runtime, live);
    }
    if (clocks_of(runtime)->due_ms < now_ms + CLOCK_SCAN_GAP_MS) {
        clocks_of(runtime)->due_ms = now_ms + CLOCK_SCAN_GAP_MS;
    }
}

void clocks_note_storage(Runtime *runtime) {
    Clocks *clocks = clocks_of(runtime);
    for (LiveFight *live = clocks->running; live; live = live->running_next) {
        announce(runtime, live); // this charges the time up to here, while is_disk_full has its old value
    }
    clocks->is_disk_full = runtime->is_disk_full;
}

void clocks_excuse_pause(Runtime *runtime, int64_t gap_ms) {
    if (!are_running(runtime)) {
        return;
    }
    log_line(runtime, "The server did not run for %" PRId64 " ms. No player's clock is charged for that.", gap_ms);
    clocks_of(runtime)->due_ms = NEVER;
    for (LiveFight *live = clocks_of(runtime)->running; live; live = live->running_next) {
        live->clocked_ms += gap_ms;
        announce(runtime, live);
    }
}
