// Runs the checks of client/bot/conform/, and prints the outcomes as TAP 13.
#include "client/bot/commands/commands.h"

#include "client/bot/conform/checks.h"

#include <assert.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { CHECKS_MAX = 128, TITLE_SIZE = 128, EXAM_MS_MAX = 15 * 60 * 1000 };

static const Topic *const topics[] = {&wire_topic,        &server_topic,   &account_topic,   &trainer_topic,
                                      &bestiary_topic,    &battle_topic,   &world_topic,     &collection_topic,
                                      &players_topic,     &teams_topic,    &clocks_topic,    &watching_topic,
                                      &replays_topic,     &doubles_topic,  &companies_topic, &tournaments_topic,
                                      &expeditions_topic, &contacts_topic, &moderation_topic};

typedef struct Planned {
    char title[TITLE_SIZE];
    CheckFunction *run;
} Planned;

typedef struct Plan {
    Planned checks[CHECKS_MAX];
    int count;
} Plan;

static volatile sig_atomic_t is_interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void on_interrupt(int number) {
    (void)number;
    is_interrupted = true;
}

// The first signal ends the run after the check under way, so that the accounts are deleted. A second ends it at once.
static void catch_interrupts(void) {
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static void plan_topic(Plan *plan, const Topic *topic, const char *only) {
    for (int i = 0; i < topic->count; i++) {
        Planned planned = {.run = topic->checks[i].run};
        text_format(planned.title, sizeof planned.title, "%s: %s", topic->name, topic->checks[i].name);
        for (char *gap = planned.title; (gap = strchr(gap, '_'));) {
            *gap = ' ';
        }
        if (!only || strstr(planned.title, only)) {
            assert(plan->count < CHECKS_MAX);
            plan->checks[plan->count++] = planned;
        }
    }
}

// The reason may quote the server, which must neither drive the terminal nor begin a line of TAP.
static void print_reason(const char *lead, const Problem *why) {
    char safe[PROBLEM_SIZE];
    text_sanitize(safe, sizeof safe, why->text);
    (void)printf("%s%s\n", lead, safe);
}

static void print_outcome(const Exam *exam, int number, const char *title) {
    bool is_ok = exam->outcome == OUTCOME_PASSED || exam->outcome == OUTCOME_SKIPPED;
    (void)printf("%s %d - %s", is_ok ? "ok" : "not ok", number, title);
    if (exam->outcome == OUTCOME_PASSED) {
        (void)putchar('\n');
    } else {
        print_reason(is_ok ? " # SKIP " : "\n# ", &exam->why);
    }
    (void)fflush(stdout);
}

// Counts the failures. False, with the reason, if it had to stop short.
static bool run_plan(Exam *exam, const Plan *plan, int *failures, Problem *problem) {
    int64_t deadline_ms = socket_now_ms() + EXAM_MS_MAX;
    for (int i = 0; i < plan->count; i++) {
        if (is_interrupted || socket_now_ms() > deadline_ms) {
            return FAIL(problem, is_interrupted ? "Interrupted." : "The checks have taken too long.");
        }
        Outcome outcome = exam_try(exam, plan->checks[i].run);
        print_outcome(exam, i + 1, plan->checks[i].title);
        *failures += outcome == OUTCOME_FAILED;
        if (outcome == OUTCOME_ABORTED) {
            return FAIL(problem, "%s", exam->why.text);
        }
    }
    return true;
}

static Who first_account(const Exam *exam) {
    Who who = 0;
    while (who < WHO_COUNT && !exam->accounts[who].may_exist) {
        who++;
    }
    return who;
}

static void delete_first_account(Exam *exam) {
    player_delete(exam, first_account(exam));
}

static bool delete_accounts(Exam *exam) {
    bool is_clean = true;
    for (Who who = 0; (who = first_account(exam)) < WHO_COUNT; exam->accounts[who].may_exist = false) {
        if (exam_try(exam, delete_first_account) != OUTCOME_PASSED) {
            (void)printf("# The account '%s' may be left", exam->accounts[who].name);
            print_reason(": ", &exam->why);
            is_clean = false;
        }
    }
    return is_clean;
}

static bool examine(Exam *exam, const Plan *plan, Problem *problem) {
    int failures = 0;
    (void)printf("TAP version 13\n1..%d\n", plan->count);
    bool is_complete = run_plan(exam, plan, &failures, problem);
    bool is_clean = delete_accounts(exam);
    if (!is_complete) {
        print_reason("Bail out! ", problem);
    } else if (failures > 0) {
        problem_set(problem, "%d of %d checks failed.", failures, plan->count);
    } else if (!is_clean) {
        problem_set(problem, "The checks passed, but an account could not be deleted.");
    }
    (void)fflush(stdout);
    return is_complete && failures == 0 && is_clean;
}

bool command_conform(const BotOptions *options, Problem *problem) {
    Plan plan = {0};
    for (int i = 0; i < COUNT_OF(topics); i++) {
        plan_topic(&plan, topics[i], options->only);
    }
    if (options->moderator) {
        plan_topic(&plan, &moderator_topic, options->only);
    }
    if (options->moderator && !options->has_password) {
        return FAIL(problem, "--moderator needs that account's password: set BOT_PASSWORD, or --password.");
    }
    if (plan.count == 0) {
        return FAIL(problem, "No check has '%s' in its title.", options->only);
    }
    if (options->target.is_plain && options->target.address.fingerprint[0] != '\0') {
        return FAIL(problem, "A fingerprint cannot be checked with --no-tls.");
    }
    Exam *exam = NEW(Exam);
    exam->address = options->target.address;
    exam->is_plain = options->target.is_plain;
    exam->invitation = options->invitation[0] != '\0' ? options->invitation : NULL;
    exam->moderator = (Credentials){.name = options->moderator, .password = options->password};
    exam->timeout_ms = (int)options->timeout_s * 1000;
    exam->rng = options->rng;
    players_invent(exam);
    catch_interrupts();
    bool has_passed = examine(exam, &plan, problem);
    free(exam);
    return has_passed;
}
