#include "server/core/clocks.h"

#include "common/base/number.h"
#include "server/core/fights.h"
#include "server/core/state.h"

#include <inttypes.h>
#include <utlist.h>

static int capped_ms(int64_t span_ms) {
    return (int)earlier(span_ms, DAY_S * INT64_C(1000));
}

static int left_ms(const LiveFight *live, Side side) {
    return clock_left_ms(&live->fight.match.clock, fight_awaited(&live->fight), side);
}

static void schedule(Server *server, const LiveFight *live) {
    int soonest_ms = int_min(left_ms(live, SIDE_FIRST), left_ms(live, SIDE_SECOND));
    server->clocks.due_ms = earlier(server->clocks.due_ms, live->clocked_ms + soonest_ms);
}

static void run(Server *server, LiveFight *live) {
    if (!server->clocks.running) {
        server->clocks.due_ms = NEVER;
    }
    live->clocked_ms = server->now.monotonic_ms;
    DL_APPEND2(server->clocks.running, live, running_prev, running_next);
    schedule(server, live);
}

// Gives the fight its clock, and marks it in the store as one that a restart must load.
static void wind(Server *server, LiveFight *live) {
    const Settings *settings = &server->settings;
    Match *match = &live->fight.match;
    TimedFight mark = {live->fight.id, live->fight.seats[SIDE_FIRST].player};
    save_once(server, RECORD_TIMED_FIGHT, (RecordRef){.timed_fight = &mark});
    match->is_between_players = true;
    match->clock =
        clock_create((ClockRules){settings->turn_s * 1000, settings->bank_s * 1000, settings->return_s * 1000});
}

void clocks_start(Server *server, LiveFight *live) {
    wind(server, live);
    run(server, live);
}

// Whoever ran out first loses. If both did at once, nobody does.
static void judge(Server *server, LiveFight *live) {
    bool is_out[SIDE_COUNT] = {left_ms(live, SIDE_FIRST) == 0, left_ms(live, SIDE_SECOND) == 0};
    Side loser = is_out[SIDE_FIRST] ? SIDE_FIRST : SIDE_SECOND;
    if (is_out[SIDE_FIRST] && is_out[SIDE_SECOND]) {
        fights_call_off(server, live);
    } else if (is_out[loser]) {
        fights_rule_out(server, live, loser,
                        clock_return_left_ms(&live->fight.match.clock, loser) == 0 ? ENDING_ABSENCE : ENDING_CLOCK);
    } else {
        schedule(server, live);
    }
}

void clocks_resume(Server *server, LiveFight *live) {
    Match *match = &live->fight.match;
    if (!match->is_between_players) {
        wind(server, live); // stored before fights had clocks
    }
    clock_restart(&match->clock, capped_ms(server->now.monotonic_ms - server->started_ms));
    run(server, live);
    judge(server, live);
}

void clocks_catch_up(Server *server, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    // Time stops at the first limit that is reached, so that a late look cannot make it seem that both ran out.
    int span_ms = int_min(capped_ms(server->now.monotonic_ms - live->clocked_ms),
                          int_min(left_ms(live, SIDE_FIRST), left_ms(live, SIDE_SECOND)));
    clock_pass(&live->fight.match.clock, fight_awaited(&live->fight), server->commits.is_stalled ? 0 : span_ms);
    live->clocked_ms = server->now.monotonic_ms;
}

void clocks_end_turn(Server *server, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    clock_end_turn(&live->fight.match.clock);
    if (fight_is_over(&live->fight)) {
        DL_DELETE2(server->clocks.running, live, running_prev, running_next);
        live->running_prev = NULL;
        save_removal(server, RECORD_TIMED_FIGHT, live->fight.id);
    } else {
        schedule(server, live);
    }
}

void clocks_tell(Server *server, LiveFight *live, const Player *listener, Side side) {
    const Clock *clock = &live->fight.match.clock;
    clocks_catch_up(server, live);
    connection_send(server, listener->connection,
                    EVENT_OF(battle_clock, {.id = live->fight.id,
                                            .turn = live->fight.turn,
                                            .elapsed_ms = clock->elapsed_ms,
                                            .paused = clock_is_paused(clock) || server->commits.is_stalled,
                                            .has_you_away_ms = clock->sides[side].is_away,
                                            .you_away_ms = clock_return_left_ms(clock, side),
                                            .has_foe_away_ms = clock->sides[side_other(side)].is_away,
                                            .foe_away_ms = clock_return_left_ms(clock, side_other(side))}));
}

static void announce(Server *server, LiveFight *live) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        clocks_tell(server, live, live->players[side], side);
    }
    for (const Player *watcher = live->watchers; watcher; watcher = watcher->watcher_next) {
        clocks_tell(server, live, watcher, SIDE_FIRST);
    }
    schedule(server, live);
}

void clocks_note_presence(Server *server, Player *player) {
    LiveFight *live = player->fight;
    if (!live || !live->running_prev) {
        return;
    }
    Clock *clock = &live->fight.match.clock;
    clocks_catch_up(server, live);
    if (player->connection) {
        clock_note_return(clock, player_side(player));
    } else {
        clock->sides[player_side(player)].is_away = true;
    }
    if (!server->is_stopping) {
        announce(server, live);
    }
}

void clocks_catch_up_all(Server *server) {
    for (LiveFight *live = server->clocks.running; live; live = live->running_next) {
        clocks_catch_up(server, live);
    }
}

void clocks_announce_all(Server *server) {
    for (LiveFight *live = server->clocks.running; live; live = live->running_next) {
        announce(server, live);
    }
}

static bool are_running(const Server *server) {
    return server->clocks.running && !server->commits.is_stalled && !server->is_stopping;
}

int64_t clocks_due_ms(const Server *server) {
    return are_running(server) ? earlier(server->clocks.due_ms, server->now.monotonic_ms + CLOCK_BEAT_MS) : NEVER;
}

void clocks_excuse_pause(Server *server, int64_t before_ms) {
    int64_t gap_ms = server->now.monotonic_ms - before_ms;
    if (gap_ms <= INT64_C(2) * CLOCK_BEAT_MS || !are_running(server)) {
        return;
    }
    log_line(server, "The server did not run for %" PRId64 " ms. No player's clock is charged for that.", gap_ms);
    server->clocks.due_ms = NEVER;
    for (LiveFight *live = server->clocks.running; live; live = live->running_next) {
        live->clocked_ms += gap_ms;
    }
    clocks_announce_all(server);
}

void clocks_expire(Server *server) {
    int64_t now_ms = server->now.monotonic_ms;
    if (!are_running(server) || server->clocks.due_ms > now_ms) {
        return;
    }
    server->clocks.due_ms = NEVER;
    for (LiveFight *live = server->clocks.running, *next = NULL; live; live = next) {
        next = live->running_next;
        clocks_catch_up(server, live);
        judge(server, live);
    }
    if (server->clocks.due_ms < now_ms + CLOCK_SCAN_GAP_MS) {
        server->clocks.due_ms = now_ms + CLOCK_SCAN_GAP_MS;
    }
}
