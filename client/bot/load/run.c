#include "client/bot/load/run.h"

#include "client/bot/load/crowd.h"
#include "common/base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    ARRIVING_MAX = 200, // players that are setting up or resuming at once
    AWAY_MS = 500,      // between hanging up and resuming
    REDIAL_EVERY_MS = 10,
    LINGER_MS = 500, // after the window, so that the server can be looked at with everyone connected
    SCHEDULES_MAX = 2 * PART_COUNT,
};

// Some players who each have one beat in every period. Their turns come round evenly, so a counter is all the state
// that is needed.
typedef struct Schedule {
    Beat beat;
    LoadPlayer *players;
    int count;
    int stride; // from one beat's player to the next's, which spreads a room's beats over the period
    int64_t began_us;
    int64_t period_us;
    int64_t played;
} Schedule;

typedef struct LoadRun {
    Crowd crowd;
    uv_timer_t tick;
    int part_sizes[PART_COUNT];
    Schedule schedules[SCHEDULES_MAX];
    int schedule_count;
    int64_t shown_us;
    int64_t redialled_us;
    int64_t heard_us; // when the count of answers, which is next, last rose
    int64_t heard_calls;
    int64_t settled_us; // when the phase began, or the count of settled players, which is next, last changed
    int settled;
    Problem *problem;
} LoadRun;

static int64_t seconds_in_phase(const Crowd *crowd) {
    return (crowd->now_us - crowd->phase_began_us) / US_PER_S;
}

static void begin(LoadRun *run, Phase phase, const char *announced) {
    Crowd *crowd = &run->crowd;
    crowd->phase = phase;
    crowd->phase_began_us = run->shown_us = run->heard_us = run->settled_us = crowd_read_clock(crowd);
    if (announced && crowd->plan->prints_json) {
        (void)printf("{\"phase\":\"%s\"}\n", announced);
        (void)fflush(stdout);
    }
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void add_schedule(LoadRun *run, Schedule schedule, int period_ms, int delay_ms) {
    if (schedule.count == 0 || period_ms == 0) {
        return;
    }
    schedule.stride = schedule.count * 618 / 1000; // steps of the golden ratio leave the evenest gaps
    while (common_divisor(schedule.stride, schedule.count) != 1) {
        schedule.stride++;
    }
    schedule.period_us = (int64_t)period_ms * US_PER_MS;
    schedule.began_us = run->crowd.opened_us + (int64_t)delay_ms * US_PER_MS;
    run->schedules[run->schedule_count++] = schedule;
}

static void open_window(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    const LoadPlan *plan = crowd->plan;
    begin(run, PHASE_MEASURING, "measuring");
    crowd->opened_us = crowd->now_us;
    crowd->counts = (Counts){0};
    LoadPlayer *first = crowd->players;
    for (Part part = 0; part < PART_IDLE; first += run->part_sizes[part++]) {
        if (part == PART_WALK || part_hunts(part)) {
            add_schedule(run, (Schedule){.beat = BEAT_STEP, first, run->part_sizes[part]}, plan->step_ms, 0);
        }
        if (part != PART_WALK) {
            add_schedule(run, (Schedule){.beat = BEAT_THINK, first, run->part_sizes[part]}, plan->think_ms, 0);
        }
    }
    add_schedule(run, (Schedule){.beat = BEAT_LEAVE, crowd->players, plan->players}, plan->churn_s * 1000, 0);
    add_schedule(run, (Schedule){.beat = BEAT_RETURN, crowd->players, plan->players}, plan->churn_s * 1000, AWAY_MS);
    for (int i = 0; i < plan->players; i++) {
        player_go_on(&crowd->players[i]);
    }
}

static void play_until(Crowd *crowd, Schedule *schedule, int64_t until_us) {
    for (;; schedule->played++) {
        int64_t due_us = schedule->began_us + schedule->played * schedule->period_us / schedule->count;
        if (due_us >= until_us) {
            return;
        }
        histogram_add(&crowd->report->lag_us, crowd_read_clock(crowd) - due_us);
        player_on_beat(&schedule->players[schedule->played * schedule->stride % schedule->count], schedule->beat,
                       due_us);
    }
}

static void measure(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    int64_t now_us = crowd->now_us;
    int64_t closes_us = crowd->opened_us + (int64_t)crowd->plan->seconds * US_PER_S;
    for (int i = 0; i < run->schedule_count; i++) {
        play_until(crowd, &run->schedules[i], now_us < closes_us ? now_us : closes_us);
    }
    if (now_us >= closes_us || (crowd->present == 0 && crowd->report->errors > 0)) {
        crowd->report->counts = crowd->counts;
        crowd->report->window_us = now_us - crowd->opened_us;
        begin(run, PHASE_DRAINING, "measured");
    }
}

static void drain(Crowd *crowd) {
    if (seconds_in_phase(crowd) >= LOAD_SILENCE_S) {
        for (int i = 0; i < crowd->plan->players; i++) {
            const PlayerConnection *connection = &crowd->players[i].connection;
            for (CallId id = connection->answered; id != connection->sent; id++) {
                const SentCall *call = &connection->unanswered[id % UNANSWERED_MAX];
                histogram_add(&crowd->report->reply_us, crowd->now_us - call->due_us);
                report_fault(crowd->report, "%s: no reply", methods[call->method].name);
            }
        }
        crowd->phase = PHASE_OVER;
    } else if (crowd->in_flight == 0 && (crowd->now_us - crowd->phase_began_us) / US_PER_MS >= LINGER_MS) {
        crowd->phase = PHASE_OVER;
    }
}

// Lets in a few at a time, and the walkers before anyone else. True once all are in.
static bool admit(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    int limit = crowd->settled < run->part_sizes[PART_WALK] ? run->part_sizes[PART_WALK] : crowd->plan->players;
    // Those who wait for a map, or for the parties to borrow, get no word of their own when it comes.
    for (int i = 0; i < crowd->admitted; i++) {
        if (!crowd->players[i].is_settled) {
            player_go_on(&crowd->players[i]);
        }
    }
    while (crowd->admitted < limit && crowd->admitted - crowd->settled < ARRIVING_MAX) {
        player_dial(&crowd->players[crowd->admitted++]);
    }
    return crowd->settled == crowd->plan->players;
}

static void await_loss(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    crowd_watch_for_silence(crowd);
    if (crowd->first_loss_us != 0) {
        begin(run, PHASE_FAILING_OVER, NULL);
    } else if (crowd->present == 0) {
        for (int i = 0; i < crowd->plan->players; i++) {
            crowd->players[i].is_settled = false;
        }
        crowd->settled = 0;
        begin(run, PHASE_REDIALLING, NULL);
    }
}

// A player who has yet to notice that its server is frozen is not playing.
static void fail_over(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    crowd_watch_for_silence(crowd);
    for (const LoadPlayer *player = crowd->players; player < crowd->players + crowd->plan->players; player++) {
        if (player->connection.state != PLAYER_PLAYING || player->connection.is_moving ||
            crowd->heard_us[player->server] < crowd->phase_began_us) {
            return;
        }
    }
    crowd->report->failover_us = crowd->now_us - crowd->first_loss_us;
    open_window(run);
}

// A server that is stopping may still take a connection, so only an answer shows that it is back.
static void redial(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    if (crowd->players[0].connection.answered > 0) {
        crowd->admitted = 1;
        begin(run, PHASE_RESUMING, NULL);
    } else if (crowd->present == 0 && (crowd->now_us - run->redialled_us) / US_PER_MS >= REDIAL_EVERY_MS) {
        run->redialled_us = crowd->now_us;
        player_dial(&crowd->players[0]);
    }
}

static const char *const phase_names[] = {
    [PHASE_SETTING_UP] = "setting up",
    [PHASE_AWAITING_LOSS] = "waiting for the server to stop",
    [PHASE_REDIALLING] = "waiting for the server to start",
    [PHASE_RESUMING] = "resuming",
    [PHASE_FAILING_OVER] = "going to the other servers",
    [PHASE_MEASURING] = "measuring",
    [PHASE_DRAINING] = "waiting for the last replies",
};

// For the phases before the window.
static bool is_on_course(LoadRun *run) {
    const Crowd *crowd = &run->crowd;
    const char *doing = phase_names[crowd->phase];
    if (crowd->counts.calls != run->heard_calls || crowd->phase == PHASE_AWAITING_LOSS ||
        crowd->phase == PHASE_REDIALLING || crowd->phase == PHASE_FAILING_OVER) {
        run->heard_calls = crowd->counts.calls;
        run->heard_us = crowd->now_us;
    }
    if (crowd->settled != run->settled) {
        run->settled = crowd->settled;
        run->settled_us = crowd->now_us;
    }
    if (crowd->report->errors > 0) {
        return FAIL(run->problem, "Stopped by errors while %s. Is a server there, with --set limits.enabled=false?",
                    doing);
    }
    if ((crowd->now_us - run->heard_us) / US_PER_S >= LOAD_SILENCE_S) {
        return FAIL(run->problem, "The server answered nothing for %d seconds while %s.", LOAD_SILENCE_S, doing);
    }
    return (crowd->now_us - run->settled_us) / US_PER_S < LOAD_WAIT_S ||
           FAIL(run->problem, "Gave up after %d seconds of %s with no progress.", LOAD_WAIT_S, doing);
}

static void advance(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    switch (crowd->phase) {
    case PHASE_SETTING_UP:
    case PHASE_RESUMING:
        if (!admit(run)) {
            break;
        }
        if (crowd->phase == PHASE_SETTING_UP && crowd->plan->awaits_restart) {
            begin(run, PHASE_AWAITING_LOSS, "ready");
        } else {
            crowd->report->resume_us = crowd->phase == PHASE_RESUMING ? crowd->now_us - crowd->first_connect_us : 0;
            open_window(run);
        }
        break;
    case PHASE_AWAITING_LOSS: await_loss(run); break;
    case PHASE_REDIALLING: redial(run); break;
    case PHASE_FAILING_OVER: fail_over(run); break;
    case PHASE_MEASURING: measure(run); break;
    case PHASE_DRAINING: drain(crowd); break;
    case PHASE_OVER: break;
    }
}

static void on_tick(uv_timer_t *timer) {
    LoadRun *run = timer->data;
    Crowd *crowd = &run->crowd;
    if (crowd_read_clock(crowd) - run->shown_us >= US_PER_S) {
        run->shown_us += US_PER_S;
        (void)fprintf(stderr, "%s, %" PRId64 " s: %d connected, %" PRId64 " answered, %d waiting, %" PRId64 " errors\n",
                      phase_names[crowd->phase], seconds_in_phase(crowd), crowd->present, crowd->counts.calls,
                      crowd->in_flight, crowd->report->errors);
    }
    if (crowd->phase < PHASE_MEASURING && !is_on_course(run)) {
        crowd->phase = PHASE_OVER;
    }
    crowd_dial_those_due(crowd);
    advance(run);
    if (crowd->phase == PHASE_OVER) {
        for (int i = 0; i < crowd->plan->players; i++) {
            player_hang_up(&crowd->players[i]);
        }
        uv_close((uv_handle_t *)timer, NULL);
    }
}

static void create_crowd(LoadRun *run, const LoadSetup *setup) {
    Crowd *crowd = &run->crowd;
    crowd->plan = setup->plan;
    crowd->address = setup->address;
    memcpy(crowd->servers, setup->servers, sizeof setup->servers);
    crowd->server_count = setup->server_count;
    crowd->is_plain = setup->is_plain;
    crowd->rng = setup->rng;
    crowd->batch = rng_between(&crowd->rng, 10000000, 99999999);
    text_format(crowd->password, sizeof crowd->password, "%016" PRIx64, rng_next(&crowd->rng));
    plan_count_parts(crowd->plan, run->part_sizes);
    LoadPlayer *player = crowd->players = NEW_ARRAY(LoadPlayer, crowd->plan->players);
    for (Part part = 0; part < PART_COUNT; part++) {
        for (int rank = 0; rank < run->part_sizes[part]; rank++) {
            // A pair begins apart, and meets on the second's server. So the seconds must be spread evenly too.
            int server = (rank + 1) / 2 % setup->server_count;
            *player++ = (LoadPlayer){.crowd = crowd, .part = part, .rank = rank, .server = server};
        }
    }
}

bool load_run(uv_loop_t *loop, const LoadSetup *setup, LoadReport *report, Problem *problem) {
    LoadRun *run = NEW(LoadRun);
    Crowd *crowd = &run->crowd;
    create_crowd(run, setup);
    run->problem = problem;
    crowd->loop = loop;
    crowd->report = report;
    report->players = setup->plan->players;
    report->walkers = run->part_sizes[PART_WALK];
    begin(run, PHASE_SETTING_UP, NULL);
    uv_timer_init(loop, &run->tick);
    run->tick.data = run;
    uv_timer_start(&run->tick, on_tick, 0, 1);
    uv_run(loop, UV_RUN_DEFAULT);

    bool has_measured = crowd->opened_us > 0;
    arena_free(&crowd->kept);
    arena_free(&crowd->scratch);
    unpacker_free(&crowd->unpacker);
    buffer_free(&crowd->output);
    free(crowd->players);
    free(run);
    return has_measured;
}
