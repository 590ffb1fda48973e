#include "client/bot/commands/commands.h"

#include "client/model/trainers/trainer.h"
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
    StoryBot bot;
    StoryBotState state;
    int goals_shown;
} Run;

static void show_progress(Run *run) {
    const PlayCounts *counts = &run->bot.counts;
    const TrainerView *trainer = client_trainer(run->client);
    if (run->goals_shown == run->bot.goals_met || trainer->companions_count == 0) {
        return;
    }
    char goal[sizeof run->bot.goal];
    text_sanitize(goal, sizeof goal, trainer->goal ? trainer->goal : "The end.");
    run->goals_shown = run->bot.goals_met;
    (void)printf("%6d steps %4d wild %3d trainers %3d in person %3d lost  level %2d  %s\n", counts->steps,
                 counts->wild_battles, counts->trainer_battles, counts->fights_in_person, counts->defeats,
                 trainer->companions[0].level, goal);
    (void)fflush(stdout);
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
         acts < ACTS_MAX && run->state == BOT_PLAYING && (acts == 0 || run->client->link.calls.count == 0); acts++) {
        run->state = story_bot_act(&run->bot, run->client);
        client_advance(run->client);
        show_progress(run);
    }
    dialer_serve(&run->dialer);
    loop_wake_at(&run->deadline, run->client->now_ms + THINKING_MS);
    if (run->state != BOT_PLAYING) {
        uv_stop(&run->loop);
    }
}

static bool play(Run *run, const BotOptions *options, Problem *problem) {
    if (!loop_open(&run->loop, problem)) {
        return false;
    }
    run->loop.data = run;
    run->client = client_create(options->rng);
    run->client->now_ms = (int64_t)uv_now(&run->loop);
    link_open(&run->client->link, &options->target);
    dialer_init(&run->dialer, &run->loop, &run->client->link, "");
    uv_timer_init(&run->loop, &run->deadline);
    uv_signal_init(&run->loop, &run->terminate);
    uv_signal_start(&run->terminate, on_terminate, SIGTERM);
    uv_prepare_init(&run->loop, &run->before_sleep);
    uv_prepare_start(&run->before_sleep, before_sleep);
    uv_run(&run->loop, UV_RUN_DEFAULT);

    const char *why = run->client->link.problem;
    problem_set(problem, "%s%s",
                why[0] != '\0' ? why : "It found no way on toward this goal: ", why[0] != '\0' ? "" : run->bot.goal);
    dialer_close(&run->dialer);
    loop_wind_up(&run->loop);
    client_free(run->client);
    return run->state != BOT_STUCK;
}

bool command_play(const BotOptions *options, Problem *problem) {
    Run *run = NEW(Run);
    run->bot.rng = options->choices;
    run->bot.profile = options->profile;
    run->bot.style = options->style;
    run->bot.invitation = options->invitation;
    run->bot.friend = options->friend;
    bool is_done = play(run, options, problem);
    if (is_done && options->friend) {
        (void)printf("Fights beside a friend: %d\n", run->bot.counts.shared_fights);
    }
    free(run);
    return is_done;
}
