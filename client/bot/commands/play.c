#include "client/bot/commands/commands.h"

#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "common/base/memory.h"

#include <signal.h>
#include <stdio.h>

typedef struct Run {
    uv_loop_t loop;
    uv_prepare_t before_sleep;
    uv_timer_t deadline;
    uv_signal_t terminate;
    Dialer dialer;
    Client *client;
    Pilgrim pilgrim;
    PilgrimState state;
    int goals_shown;
} Run;

static void show_progress(Run *run) {
    const Mileage *mileage = &run->pilgrim.mileage;
    const TrainerView *trainer = &run->client->trainer;
    if (run->goals_shown == run->pilgrim.goals_met || trainer->companions_count == 0) {
        return;
    }
    char goal[sizeof run->pilgrim.goal];
    text_defuse(goal, sizeof goal, trainer->goal ? trainer->goal : "The end.");
    run->goals_shown = run->pilgrim.goals_met;
    (void)printf("%6d steps %4d wild %3d trainers %3d in person %3d lost  level %2d  %s\n", mileage->steps,
                 mileage->wild_battles, mileage->trainer_battles, mileage->fights_in_person, mileage->defeats,
                 trainer->companions[0].level, goal);
    (void)fflush(stdout);
}

static void on_deadline(uv_timer_t *timer) {
    (void)timer;
}

static void on_terminate(uv_signal_t *signal, int number) {
    (void)number;
    uv_stop(signal->loop);
}

static void before_sleep(uv_prepare_t *prepare) {
    enum { THINKING_MS = 5, ACTS_MAX = 64 };
    Run *run = prepare->loop->data;
    run->client->now_ms = (int64_t)uv_now(&run->loop);
    // Most acts are local, such as turning a page, so it goes on until there is something to wait for.
    for (int acts = 0;
         acts < ACTS_MAX && run->state == PILGRIM_WALKING && (acts == 0 || run->client->link.calls.count == 0);
         acts++) {
        run->state = pilgrim_act(&run->pilgrim, run->client);
        client_advance(run->client);
        show_progress(run);
    }
    dialer_serve(&run->dialer);
    uv_timer_start(&run->deadline, on_deadline, THINKING_MS, 0);
    if (run->state != PILGRIM_WALKING) {
        uv_stop(&run->loop);
    }
}

static bool travel(Run *run, const Orders *orders, Problem *problem) {
    if (uv_loop_init(&run->loop) != 0) {
        return FAIL(problem, "Cannot start the event loop.");
    }
    run->loop.data = run;
    run->client = client_create(orders->rng);
    run->client->now_ms = (int64_t)uv_now(&run->loop);
    link_open(&run->client->link, &orders->target);
    dialer_init(&run->dialer, &run->loop, &run->client->link, "");
    uv_timer_init(&run->loop, &run->deadline);
    uv_signal_init(&run->loop, &run->terminate);
    uv_signal_start(&run->terminate, on_terminate, SIGTERM);
    uv_prepare_init(&run->loop, &run->before_sleep);
    uv_prepare_start(&run->before_sleep, before_sleep);
    uv_run(&run->loop, UV_RUN_DEFAULT);

    const char *why = run->client->link.problem;
    problem_set(problem, "%s%s", why[0] != '\0' ? why : "It found no way on toward this goal: ",
                why[0] != '\0' ? "" : run->pilgrim.goal);
    dialer_close(&run->dialer);
    loop_wind_up(&run->loop);
    client_free(run->client);
    return run->state != PILGRIM_STUCK;
}

bool command_play(const Orders *orders, Problem *problem) {
    Run *run = NEW(Run);
    run->pilgrim.rng = orders->choices;
    run->pilgrim.itinerary = orders->itinerary;
    run->pilgrim.invitation = orders->invitation;
    bool is_done = travel(run, orders, problem);
    free(run);
    return is_done;
}
