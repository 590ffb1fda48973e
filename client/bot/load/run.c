#include "client/bot/load/run.h"

#include "client/bot/load/crowd.h"
#include "common/base/memory.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    ARRIVING_MAX = 200, // extras that are setting up or resuming at once
    AWAY_MS = 500,      // between hanging up and resuming
    KNOCK_EVERY_MS = 10,
    LINGER_MS = 500, // after the window, so that the server can be looked at with everyone connected
    RHYTHMS_MAX = PART_COUNT + 2,
};

// Some extras who each have one beat in every period. Their turns come round evenly, so a counter is all the schedule
// that they need.
typedef struct Rhythm {
    Beat beat;
    Extra *extras;
    int count;
    int stride; // from one beat's extra to the next's, which spreads a room's beats over the period
    int64_t began_us;
    int64_t period_us;
    int64_t played;
} Rhythm;

typedef struct LoadRun {
    Crowd crowd;
    uv_timer_t tick;
    int cast[PART_COUNT];
    Rhythm rhythms[RHYTHMS_MAX];
    int rhythm_count;
    int64_t shown_us;
    int64_t knocked_us;
    int64_t heard_us; // when the count of answers, which is next, last rose
    int64_t heard_calls;
    Problem *problem;
} LoadRun;

static int64_t seconds_in_phase(const Crowd *crowd) {
    return (crowd->now_us - crowd->phase_began_us) / US_PER_S;
}

static void begin(LoadRun *run, Phase phase, const char *announced) {
    Crowd *crowd = &run->crowd;
    crowd->phase = phase;
    crowd->phase_began_us = run->shown_us = run->heard_us = crowd_read_clock(crowd);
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

static void add_rhythm(LoadRun *run, Rhythm rhythm, int period_ms, int delay_ms) {
    if (rhythm.count == 0 || period_ms == 0) {
        return;
    }
    rhythm.stride = rhythm.count * 618 / 1000; // steps of the golden ratio leave the evenest gaps
    while (common_divisor(rhythm.stride, rhythm.count) != 1) {
        rhythm.stride++;
    }
    rhythm.period_us = (int64_t)period_ms * US_PER_MS;
    rhythm.began_us = run->crowd.opened_us + (int64_t)delay_ms * US_PER_MS;
    run->rhythms[run->rhythm_count++] = rhythm;
}

static void open_window(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    const LoadPlan *plan = crowd->plan;
    begin(run, PHASE_MEASURING, "measuring");
    crowd->opened_us = crowd->now_us;
    crowd->counts = (Counts){0};
    Extra *first = crowd->extras;
    for (Part part = 0; part < PART_IDLE; first += run->cast[part++]) {
        if (part == PART_WALK || part == PART_WILD) {
            add_rhythm(run, (Rhythm){.beat = BEAT_STEP, first, run->cast[part]}, plan->step_ms, 0);
        }
        if (part != PART_WALK) {
            add_rhythm(run, (Rhythm){.beat = BEAT_THINK, first, run->cast[part]}, plan->think_ms, 0);
        }
    }
    add_rhythm(run, (Rhythm){.beat = BEAT_LEAVE, crowd->extras, plan->players}, plan->churn_s * 1000, 0);
    add_rhythm(run, (Rhythm){.beat = BEAT_RETURN, crowd->extras, plan->players}, plan->churn_s * 1000, AWAY_MS);
    for (int i = 0; i < plan->players; i++) {
        extra_go_on(&crowd->extras[i]);
    }
}

static void play_until(Crowd *crowd, Rhythm *rhythm, int64_t until_us) {
    for (;; rhythm->played++) {
        int64_t due_us = rhythm->began_us + rhythm->played * rhythm->period_us / rhythm->count;
        if (due_us >= until_us) {
            return;
        }
        histogram_add(&crowd->report->lag_us, crowd_read_clock(crowd) - due_us);
        extra_on_beat(&rhythm->extras[rhythm->played * rhythm->stride % rhythm->count], rhythm->beat, due_us);
    }
}

static void measure(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    int64_t now_us = crowd->now_us;
    int64_t closes_us = crowd->opened_us + (int64_t)crowd->plan->seconds * US_PER_S;
    for (int i = 0; i < run->rhythm_count; i++) {
        play_until(crowd, &run->rhythms[i], now_us < closes_us ? now_us : closes_us);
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
            const Visit *visit = &crowd->extras[i].visit;
            for (CallId id = visit->answered; id != visit->sent; id++) {
                const Flight *flight = &visit->flights[id % FLIGHTS_MAX];
                histogram_add(&crowd->report->reply_us, crowd->now_us - flight->due_us);
                report_fault(crowd->report, "%s: no reply", methods[flight->method].name);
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
    int limit = crowd->settled < run->cast[PART_WALK] ? run->cast[PART_WALK] : crowd->plan->players;
    // Those who wait for a map, or for the parties to borrow, get no word of their own when it comes.
    for (int i = 0; i < crowd->admitted; i++) {
        if (!crowd->extras[i].is_settled) {
            extra_go_on(&crowd->extras[i]);
        }
    }
    while (crowd->admitted < limit && crowd->admitted - crowd->settled < ARRIVING_MAX) {
        extra_dial(&crowd->extras[crowd->admitted++]);
    }
    return crowd->settled == crowd->plan->players;
}

static void await_loss(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    if (crowd->present == 0) {
        for (int i = 0; i < crowd->plan->players; i++) {
            crowd->extras[i].is_settled = false;
        }
        crowd->settled = 0;
        begin(run, PHASE_KNOCKING, NULL);
    }
}

// A server that is stopping may still take a connection, so only an answer shows that it is back.
static void knock(LoadRun *run) {
    Crowd *crowd = &run->crowd;
    if (crowd->extras[0].visit.answered > 0) {
        crowd->admitted = 1;
        begin(run, PHASE_RESUMING, NULL);
    } else if (crowd->present == 0 && (crowd->now_us - run->knocked_us) / US_PER_MS >= KNOCK_EVERY_MS) {
        run->knocked_us = crowd->now_us;
        extra_dial(&crowd->extras[0]);
    }
}

static const char *const doings[] = {
    [PHASE_SETTING_UP] = "setting up",
    [PHASE_AWAITING_LOSS] = "waiting for the server to stop",
    [PHASE_KNOCKING] = "waiting for the server to start",
    [PHASE_RESUMING] = "resuming",
    [PHASE_MEASURING] = "measuring",
    [PHASE_DRAINING] = "waiting for the last replies",
};

// For the phases before the window.
static bool is_on_course(LoadRun *run) {
    const Crowd *crowd = &run->crowd;
    const char *doing = doings[crowd->phase];
    if (crowd->counts.calls != run->heard_calls || crowd->phase == PHASE_AWAITING_LOSS ||
        crowd->phase == PHASE_KNOCKING) {
        run->heard_calls = crowd->counts.calls;
        run->heard_us = crowd->now_us;
    }
    if (crowd->report->errors > 0) {
        return FAIL(run->problem, "Stopped by errors while %s. Is a server there, with --set limits.enabled=false?",
                    doing);
    }
    if ((crowd->now_us - run->heard_us) / US_PER_S >= LOAD_SILENCE_S) {
        return FAIL(run->problem, "The server answered nothing for %d seconds while %s.", LOAD_SILENCE_S, doing);
    }
    return seconds_in_phase(crowd) < LOAD_WAIT_S ||
           FAIL(run->problem, "Gave up after %d seconds of %s.", LOAD_WAIT_S, doing);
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
    case PHASE_KNOCKING: knock(run); break;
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
                      doings[crowd->phase], seconds_in_phase(crowd), crowd->present, crowd->counts.calls,
                      crowd->in_flight, crowd->report->errors);
    }
    if (crowd->phase < PHASE_MEASURING && !is_on_course(run)) {
        crowd->phase = PHASE_OVER;
    }
    advance(run);
    if (crowd->phase == PHASE_OVER) {
        for (int i = 0; i < crowd->plan->players; i++) {
            extra_hang_up(&crowd->extras[i]);
        }
        uv_close((uv_handle_t *)timer, NULL);
    }
}

static void gather(LoadRun *run, const LoadOrders *orders) {
    Crowd *crowd = &run->crowd;
    crowd->plan = orders->plan;
    crowd->address = orders->address;
    crowd->socket_address = orders->socket_address;
    crowd->is_plain = orders->is_plain;
    crowd->rng = orders->rng;
    crowd->batch = rng_between(&crowd->rng, 10000000, 99999999);
    text_format(crowd->password, sizeof crowd->password, "%016" PRIx64, rng_next(&crowd->rng));
    plan_cast(crowd->plan, run->cast);
    Extra *extra = crowd->extras = NEW_ARRAY(Extra, crowd->plan->players);
    for (Part part = 0; part < PART_COUNT; part++) {
        for (int rank = 0; rank < run->cast[part]; rank++) {
            *extra++ = (Extra){.crowd = crowd, .part = part, .rank = rank};
        }
    }
}

bool load_run(uv_loop_t *loop, const LoadOrders *orders, LoadReport *report, Problem *problem) {
    LoadRun *run = NEW(LoadRun);
    Crowd *crowd = &run->crowd;
    gather(run, orders);
    run->problem = problem;
    crowd->loop = loop;
    crowd->report = report;
    report->players = orders->plan->players;
    report->walkers = run->cast[PART_WALK];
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
    free(crowd->extras);
    free(run);
    return has_measured;
}
