#include "client/bot/pilgrim.h"
#include "client/io/dialer.h"
#include "common/base/memory.h"

#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

typedef enum ExitStatus { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 } ExitStatus;

static const char usage_text[] = "usage: lanternwild-bot play HOST[:PORT][#FINGERPRINT] [--no-tls] [--name NAME --password TEXT] [--starter "
                                 "TYPE] [--race RACE] [--archetype KIND]\n"
                                 "\n"
                                 "Plays the story to its end as an ordinary player, and prints each goal as it comes. "
                                 "Without a name it makes one up.\n";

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
    for (int acts = 0; acts < ACTS_MAX && run->state == PILGRIM_WALKING && (acts == 0 || run->client->calls.count == 0);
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

static bool play(Run *run, const Target *target, Problem *problem) {
    if (uv_loop_init(&run->loop) != 0) {
        return FAIL(problem, "Cannot start the event loop.");
    }
    run->loop.data = run;
    run->client = client_create(rng_split(&run->pilgrim.rng));
    run->client->now_ms = (int64_t)uv_now(&run->loop);
    link_open(run->client, target);
    dialer_init(&run->dialer, &run->loop, run->client, "");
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

static bool read_word(const Words *words, const char *text, int *value, Problem *problem) {
    *value = words_find(words, text, strlen(text));
    return *value != WORD_UNKNOWN || FAIL(problem, "'%s' is not one of %s.", text, words_listed(words).text);
}

static bool read_flag(Itinerary *itinerary, int flag, Problem *problem) {
    int value = 0;
    bool is_valid = true;
    switch (flag) {
    case 'n': itinerary->name = optarg; break;
    case 'p': itinerary->password = optarg; break;
    case 's':
        is_valid = read_word(&starter_words, optarg, &value, problem);
        itinerary->starter = (Starter)value;
        break;
    case 'r':
        is_valid = read_word(&race_words, optarg, &value, problem);
        itinerary->race = (Race)value;
        break;
    case 'a':
        is_valid = read_word(&archetype_words, optarg, &value, problem);
        itinerary->archetype = (Archetype)value;
        break;
    default: return FAIL(problem, "That is not an option, or lacks its value.");
    }
    return is_valid;
}

static ExitStatus run_command(int argc, char *argv[], Run *run, Problem *problem) {
    static const struct option flags[] = {
        {"name", required_argument, NULL, 'n'},      {"password", required_argument, NULL, 'p'},
        {"starter", required_argument, NULL, 's'},   {"race", required_argument, NULL, 'r'},
        {"archetype", required_argument, NULL, 'a'}, {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'}, {"no-tls", no_argument, NULL, 't'},         {0}};
    static char name[NAME_SIZE];
    static char password[32];
    Pilgrim *pilgrim = &run->pilgrim;
    Target target = {0};
    if (uv_random(NULL, NULL, pilgrim->rng.key, sizeof pilgrim->rng.key, 0, NULL) != 0) {
        problem_set(problem, "The system has no random numbers to give.");
        return EXIT_FAILED;
    }
    text_format(name, sizeof name, "Pilgrim %d", rng_between(&pilgrim->rng, 10000, 99999));
    text_format(password, sizeof password, "%016llx", (unsigned long long)rng_next(&pilgrim->rng));
    pilgrim->itinerary = (Itinerary){name, password, DEFAULT_RACE, DEFAULT_ARCHETYPE, STARTER_FIRE};
    for (int flag = 0; (flag = getopt_long(argc, argv, ":h", flags, NULL)) != -1;) {
        if (flag == 'h' || flag == 'v') {
            (void)fputs(flag == 'h' ? usage_text : "lanternwild-bot " LANTERNWILD_VERSION "\n", stdout);
            return EXIT_OK;
        }
        if (flag == 't') {
 target.is_plain = true;
} else if (!read_flag(&pilgrim->itinerary, flag, problem)) {
            return EXIT_USAGE;
        }
    }
    problem_set(problem, "The one command is: play HOST[:PORT]");
    if (argc - optind != 2 || !text_equal(argv[optind], "play") ||
        !address_parse(argv[optind + 1], &target.address, problem)) {
        return EXIT_USAGE;
    }
    return play(run, &target, problem) ? EXIT_OK : EXIT_FAILED;
}

int main(int argc, char *argv[]) {
    (void)signal(SIGPIPE, SIG_IGN);
    Run *run = NEW(Run);
    Problem problem;
    ExitStatus status = run_command(argc, argv, run, &problem);
    free(run);
    if (status != EXIT_OK) {
        char safe[PROBLEM_SIZE];
        text_defuse(safe, sizeof safe, problem.text);
        (void)fprintf(stderr, "%s\n%s", safe, status == EXIT_USAGE ? "Try 'lanternwild-bot --help'.\n" : "");
    }
    return (int)status;
}
