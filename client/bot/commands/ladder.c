// Runs a troupe of bots on one loop, each with a connection of its own, until it is stopped.
#include "client/bot/commands/commands.h"

#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "common/base/bot_mark.h"
#include "common/base/memory.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

typedef struct Run {
    uv_loop_t loop;
    uv_prepare_t before_sleep;
    uv_timer_t deadline;
    uv_signal_t signals[2];
    Troupe troupe;
    Dialer dialers[REGULARS_MAX];
    char names[REGULARS_MAX][NAME_SIZE];
    bool is_present[REGULARS_MAX];
    const Regular *stuck; // the one that could not go on, if any
} Run;

static void report(Run *run, int index) {
    Regular *regular = &run->troupe.regulars[index];
    const FightReport *fight = &regular->report;
    bool is_present = regular->client->link.state == LINK_READY && (run->is_present[index] || regular_is_free(regular));
    if (is_present != run->is_present[index]) {
        run->is_present[index] = is_present;
        (void)printf(is_present ? "%s is ready.\n" : "%s has lost its connection.\n", run->names[index]);
    }
    if (regular->has_report) {
        regular->has_report = false;
        (void)printf("%s %s a %s %s against %s.\n", run->names[index],
                     fight->result == RESULT_FLED ? "left" : words_at(&result_words, (int)fight->result),
                     fight->is_rated ? "rated" : "friendly", words_at(&fight_kind_words, (int)fight->kind), fight->foe);
    }
    (void)fflush(stdout);
}

// Most acts are local, such as closing a page, so it goes on until there is something to wait for.
static void let_act(Run *run, int index) {
    enum { ACTS_MAX = 8 };
    Regular *regular = &run->troupe.regulars[index];
    regular->client->now_ms = (int64_t)uv_now(&run->loop);
    for (int acts = 0; acts < ACTS_MAX && !run->stuck && (acts == 0 || regular->client->link.calls.count == 0);
         acts++) {
        run->stuck = regular_act(regular) ? NULL : regular;
        client_advance(regular->client);
        report(run, index);
    }
}

static void before_sleep(uv_prepare_t *prepare) {
    Run *run = prepare->loop->data;
    for (int i = 0; i < run->troupe.count; i++) {
        let_act(run, i);
    }
    int64_t deadline_ms = troupe_advance(&run->troupe, (int64_t)uv_now(&run->loop));
    for (int i = 0; i < run->troupe.count; i++) {
        deadline_ms = sooner(deadline_ms, client_advance(run->troupe.regulars[i].client));
        dialer_serve(&run->dialers[i]);
    }
    // A dial that fails at once closes its link with nothing left to wake the loop.
    loop_wake_at(&run->deadline, sooner(deadline_ms, (int64_t)uv_now(&run->loop) + LOOK_GAP_MS));
    if (run->stuck) {
        uv_stop(&run->loop);
    }
}

static void on_signal(uv_signal_t *signal, int number) {
    (void)number;
    uv_stop(signal->loop);
}

// Such as "Easy Cog [bot]", and for a second of that strength "Easy Cog 2 [bot]".
static bool name_bots(Run *run, const BotOptions *options, Problem *problem) {
    enum { OWN_COLUMNS = BOT_NAME_COLUMNS - (sizeof "Easy  2" - 1) };
    static const char *const titles[STRENGTH_COUNT] = {"Easy", "Fair", "Hard"};
    char own[NAME_SIZE];
    int named[STRENGTH_COUNT] = {0};
    if (!text_clean(own, sizeof own, OWN_COLUMNS, options->is_named ? options->profile.name : "Cog", "--name",
                    problem)) {
        return false;
    }
    for (int i = 0; i < options->strength_count; i++) {
        Strength strength = options->strengths[i];
        text_format(run->names[i], NAME_SIZE, "%s %s", titles[strength], own);
        if (++named[strength] > 1) {
            text_append(run->names[i], NAME_SIZE, " %d", named[strength]);
        }
        text_append(run->names[i], NAME_SIZE, BOT_MARK);
    }
    return true;
}

static void gather(Run *run, const BotOptions *options) {
    Rng rng = options->rng;
    Rng choices = options->choices;
    run->troupe.count = options->strength_count;
    run->troupe.warm_ups_left = options->warm_ups;
    text_format(run->troupe.pool, sizeof run->troupe.pool, "%016" PRIx64, rng_next(&rng));
    for (int i = 0; i < run->troupe.count; i++) {
        Regular *regular = &run->troupe.regulars[i];
        regular->client = client_create(rng_split(&rng));
        regular->client->now_ms = (int64_t)uv_now(&run->loop);
        regular->strength = options->strengths[i];
        regular->chores.profile = options->profile;
        regular->chores.profile.name = run->names[i];
        regular->chores.invitation = options->invitation;
        regular->chores.rng = rng_split(&choices);
        link_open(&regular->client->link, &options->target);
        dialer_init(&run->dialers[i], &run->loop, &regular->client->link, "");
    }
}

static bool serve(Run *run, const BotOptions *options, Problem *problem) {
    static const int stoppers[] = {SIGINT, SIGTERM};
    run->loop.data = run;
    gather(run, options);
    for (int i = 0; i < COUNT_OF(stoppers); i++) {
        uv_signal_init(&run->loop, &run->signals[i]);
        uv_signal_start(&run->signals[i], on_signal, stoppers[i]);
    }
    uv_timer_init(&run->loop, &run->deadline);
    uv_prepare_init(&run->loop, &run->before_sleep);
    uv_prepare_start(&run->before_sleep, before_sleep);
    uv_run(&run->loop, UV_RUN_DEFAULT);

    if (run->stuck) {
        problem_set(problem, "%s: %s", run->stuck->chores.profile.name, run->stuck->client->link.problem);
    }
    for (int i = 0; i < run->troupe.count; i++) {
        dialer_close(&run->dialers[i]);
    }
    loop_wind_up(&run->loop);
    for (int i = 0; i < run->troupe.count; i++) {
        client_free(run->troupe.regulars[i].client);
    }
    return !run->stuck;
}

bool command_ladder(const BotOptions *options, Problem *problem) {
    if (!options->has_password) {
        return FAIL(problem, "The bots keep their accounts, so give them a password: set BOT_PASSWORD, or --password.");
    }
    if (options->warm_ups > 0 && options->strength_count < 2) {
        return FAIL(problem, "--warm-up needs two bots or more.");
    }
    Run *run = NEW(Run);
    bool has_served =
        name_bots(run, options, problem) && loop_open(&run->loop, problem) && serve(run, options, problem);
    free(run);
    return has_served;
}
