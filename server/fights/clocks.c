#include "server/fights/clocks.h"

#include "common/base/number.h"
#include "common/ladder/standings.h"
#include "server/fights/fights.h"
#include "server/fights/records.h"
#include "server/fights/state.h"
#include "server/fights/teammates.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/log.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"

#include <inttypes.h>
#include <utlist.h>

Clocks *clocks_of(const Runtime *runtime) {
    return &fights_of(runtime)->clocks;
}

static int capped_ms(int64_t span_ms) {
    return (int)earlier(span_ms, DAY_S * INT64_C(1000));
}

static bool is_friendly(const LiveFight *live) {
    return live->fight.match.clock.rules.is_friendly;
}

// The seats whose time is running.
static Awaited timed_seats(const LiveFight *live) {
    Awaited timed = fight_awaited(&live->fight);
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        timed.seats[seat] &=
            seat_is_in_hand(live, seat) && (!is_friendly(live) || seat_keeps_teammate_waiting(live, seat));
    }
    return timed;
}

static int left_ms(const LiveFight *live, SeatId seat) {
    return clock_left_ms(&live->fight.match.clock, timed_seats(live), seat);
}

static int soonest_ms(const LiveFight *live) {
    return clock_soonest_ms(&live->fight.match.clock, timed_seats(live));
}

static void schedule(Runtime *runtime, const LiveFight *live) {
    clocks_of(runtime)->due_ms = earlier(clocks_of(runtime)->due_ms, live->clocked_ms + soonest_ms(live));
}

// A clock between players runs even if everyone is away, so they stay in memory.
static void pin(Runtime *runtime, LiveFight *live, bool is_pinned) {
    for (SeatId seat = 0; !is_friendly(live) && seat < live->fight.seat_count; seat++) {
        if (live->players[seat]) {
            live->players[seat]->is_pinned = is_pinned;
        }
    }
    if (!is_pinned) {
        players_consider_evicting(runtime, live_fight_first_player(live));
    }
}

static void run(Runtime *runtime, LiveFight *live) {
    if (!clocks_of(runtime)->running) {
        clocks_of(runtime)->due_ms = NEVER;
    }
    live->clocked_ms = runtime->now.monotonic_ms;
    pin(runtime, live, true);
    DL_APPEND2(clocks_of(runtime)->running, live, running_prev, running_next);
    schedule(runtime, live);
}

static void stop(Runtime *runtime, LiveFight *live) {
    DL_DELETE2(clocks_of(runtime)->running, live, running_prev, running_next);
    live->running_prev = NULL;
    pin(runtime, live, false);
}

static void mark_as_timed(Runtime *runtime, const LiveFight *live) {
    TimedFight mark = {live->fight.id, live_fight_first_player(live)->account.id};
    batch_put(commits_batch(runtime), RECORD_OF(TimedFight, &mark));
}

// Only a seat that is in hand can be away: nobody waits for the computer.
static void note_who_is_away(LiveFight *live) {
    Clock *clock = &live->fight.match.clock;
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (seat_is_in_hand(live, seat) && !live->players[seat]->connection) {
            clock->seats[seat].is_away = true;
        } else if (clock->seats[seat].is_away) {
            clock_note_return(clock, seat);
        }
    }
}

void clocks_start(Runtime *runtime, LiveFight *live) {
    const Settings *settings = &runtime->settings;
    Match *match = &live->fight.match;
    ClockRules between_players = {settings->turn_s * 1000, settings->bank_s * 1000, settings->return_s * 1000, false};
    ClockRules among_friends = {.turn_ms = settings->turn_s * 1000,
                                .return_ms = int_min(settings->turn_s, FRIENDLY_RETURN_S) * 1000,
                                .is_friendly = true};
    match->is_between_players |= live_fight_leader(live, TEAM_FIRST) && live_fight_leader(live, TEAM_SECOND);
    match->clock = clock_create(match->is_between_players ? between_players : among_friends, live->fight.seat_count);
    if (match->is_between_players) {
        mark_as_timed(runtime, live);
        run(runtime, live);
    } else {
        clocks_note_seats(runtime, live);
    }
}

// A team none of whose players has time left forfeits. If that is true of both at once, neither does.
static void judge(Runtime *runtime, LiveFight *live) {
    const Fight *fight = &live->fight;
    bool is_late[SEATS_MAX] = {false};
    bool has_late[TEAM_COUNT] = {false};
    bool has_timely[TEAM_COUNT] = {false};
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        is_late[seat] = left_ms(live, seat) == 0;
        has_late[fight->seats[seat].team] |= is_late[seat];
        has_timely[fight->seats[seat].team] |= seat_is_in_hand(live, seat) && !is_late[seat];
    }
    bool is_out[TEAM_COUNT] = {false};
    SeatId loser = 0;
    for (SeatId seat = 0; seat < fight->seat_count; seat++) {
        if (is_late[seat] && !has_timely[fight->seats[seat].team]) {
            is_out[fight->seats[seat].team] = true;
            loser = seat;
        }
    }
    if (is_out[TEAM_FIRST] && is_out[TEAM_SECOND]) {
        fights_call_off(runtime, live);
    } else if (is_out[TEAM_FIRST] || is_out[TEAM_SECOND]) {
        fights_force_forfeit(runtime, live, loser,
                             clock_return_left_ms(&fight->match.clock, loser) == 0 ? ENDING_ABSENCE : ENDING_CLOCK);
    } else if (has_late[TEAM_FIRST] || has_late[TEAM_SECOND]) {
        fights_cover(runtime, live, is_late);
    } else {
        schedule(runtime, live);
    }
}

// Among several servers, a fight comes to one that may have been up for weeks.
void clocks_resume(Runtime *runtime, LiveFight *live) {
    int64_t away_ms = servers_share_store(runtime) ? 0 : runtime->now.monotonic_ms - runtime->started_ms;
    clock_restart(&live->fight.match.clock, capped_ms(away_ms));
    note_who_is_away(live);
    run(runtime, live);
    judge(runtime, live);
}

void clocks_catch_up(Runtime *runtime, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    // Time stops at the first limit that is reached, so that a late look cannot make it seem that several ran out.
    int64_t until_ms = clocks_of(runtime)->is_disk_full ? runtime->now.monotonic_ms : commits_chargeable_ms(runtime);
    int span_ms = int_clamp(capped_ms(until_ms - live->clocked_ms), 0, soonest_ms(live));
    clock_pass(&live->fight.match.clock, timed_seats(live), clocks_of(runtime)->is_disk_full ? 0 : span_ms);
    live->clocked_ms = until_ms > live->clocked_ms ? until_ms : live->clocked_ms;
}

void clocks_end_turn(Runtime *runtime, LiveFight *live) {
    if (!live->running_prev) {
        return;
    }
    clock_end_turn(&live->fight.match.clock);
    live->clocked_ms = runtime->now.monotonic_ms; // what a late commit left uncharged is not the next turn's
    if (!fight_is_over(&live->fight)) {
        schedule(runtime, live);
        return;
    }
    stop(runtime, live);
    if (!is_friendly(live)) {
        commits_remove(runtime, &TimedFight_record, live->fight.id);
    }
}

// The clock waits for a player who is on the way from another server, but nobody is told that they have dropped.
static bool is_on_the_way(const LiveFight *live, SeatId seat) {
    return live->players[seat] && live->players[seat]->is_expected;
}

static bool is_seen_to_be_paused(const LiveFight *live) {
    Clock seen = live->fight.match.clock;
    for (SeatId seat = 0; seat < seen.seat_count; seat++) {
        seen.seats[seat].is_away &= !is_on_the_way(live, seat);
    }
    return clock_is_paused(&seen);
}

// Between players only absences are told, since a stall would show who has yet to choose.
static void add_lateness(const LiveFight *live, const Player *listener, SeatId viewer, ClockState *state,
                         CoverView covers[static SEATS_MAX]) {
    const Clock *clock = &live->fight.match.clock;
    state->covers = covers;
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        int seat_left_ms = is_friendly(live) ? left_ms(live, seat) : clock_return_left_ms(clock, seat);
        if (seat_left_ms == INT32_MAX || is_on_the_way(live, seat)) {
            continue;
        }
        if (seat_has_teammate_in_hand(live, seat)) {
            covers[state->covers_count++] = (CoverView){.name = live->fight.seats[seat].name,
                                                        .left_ms = seat_left_ms,
                                                        .away = clock->seats[seat].is_away,
                                                        .is_you = live->players[seat] == listener};
        } else if (fight_are_allies(&live->fight, seat, viewer)) {
            state->has_you_away_ms = true;
            state->you_away_ms = seat_left_ms;
        } else {
            state->has_foe_away_ms = true;
            state->foe_away_ms = seat_left_ms;
        }
    }
}

static void tell(Runtime *runtime, LiveFight *live, const Player *listener, SeatId seat) {
    const Clock *clock = &live->fight.match.clock;
    clocks_catch_up(runtime, live);
    ClockState state = {.id = live->fight.id,
                        .turn = live->fight.turn,
                        .elapsed_ms = clock->elapsed_ms,
                        .paused = is_seen_to_be_paused(live) || runtime->is_disk_full};
    CoverView covers[SEATS_MAX];
    add_lateness(live, listener, seat, &state, covers);
    connection_send(runtime, listener->connection, &(Event){EVENT_battle_clock, {.battle_clock = state}});
}

void clocks_tell_watcher(Runtime *runtime, LiveFight *live, const Player *watcher) {
    if (live->running_prev && !is_friendly(live)) {
        tell(runtime, live, watcher, fight_leader(&live->fight, TEAM_FIRST));
    }
}

static void announce(Runtime *runtime, LiveFight *live) {
    for (SeatId seat = 0; seat < live->fight.seat_count; seat++) {
        if (live->players[seat]) {
            tell(runtime, live, live->players[seat], seat);
        }
    }
    RUN_HOOK(runtime->features, fight_clock_changed, runtime, &live->fight);
    schedule(runtime, live);
}

void clocks_note_choice(Runtime *runtime, LiveFight *live) {
    if (live->running_prev && is_friendly(live) && soonest_ms(live) != INT32_MAX) {
        announce(runtime, live);
    }
}

void clocks_note_seats(Runtime *runtime, LiveFight *live) {
    if (fight_is_over(&live->fight) || live->fight.match.clock.seat_count == 0) {
        return;
    }
    note_who_is_away(live);
    bool should_run = !is_friendly(live) || live_fight_first_connected(live);
    if (should_run && !live->running_prev) {
        run(runtime, live);
    } else if (!should_run && live->running_prev) {
        stop(runtime, live);
    }
    if (should_run && !runtime->is_stopping) {
        announce(runtime, live);
    }
}

void clocks_note_leaving(Runtime *runtime, LiveFight *live, Player *leaver) {
    leaver->is_pinned = false;
    if (live->fight.match.is_between_players) {
        mark_as_timed(runtime, live); // the mark may have named the leaver
    }
}

void clocks_suspend(Runtime *runtime, LiveFight *live) {
    if (live->running_prev) {
        clocks_catch_up(runtime, live);
        stop(runtime, live);
        live_fight_save(runtime, live);
    }
}

void clocks_note_presence(Runtime *runtime, Player *player) {
    if (player_is_fighting(player) && player->moving_to == 0) {
        clocks_catch_up(runtime, live_fight_of(player));
        clocks_note_seats(runtime, live_fight_of(player));
    }
}

static bool are_running(const Runtime *runtime) {
    return clocks_of(runtime)->running && !runtime->is_disk_full && !runtime->is_stopping &&
           commits_chargeable_ms(runtime) == runtime->now.monotonic_ms;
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
