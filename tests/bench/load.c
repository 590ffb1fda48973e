// The server under load: what a ping, a turn and a step cost it, and how it bears a full house.
#include "tests/bench/bench.h"
#include "tests/bench/crowd.h"
#include "tests/bench/echo.h"

enum { CALLERS = 1000, WALKERS = 2000, FULL_HOUSE = 10000, STEP_MS = 500 };

static double report_baseline(const char *what, const Plan *plan, int connections, int period_ms) {
    double e_us = echo_cost_us((EchoLoad){connections, period_ms, plan->window_s / 2});
    report(what, e_us, "us", NO_TARGET);
    return e_us;
}

static void report_errors(json_t *done) {
    report("errors", figure_at(done, "errors"), "", AT_MOST(0));
}

// `counter` is the report's count of the work. Returns the cost of one.
static double report_cost(Measured measured, const char *counter, double e_us, Target target) {
    double count = figure_at(measured.report, counter);
    double cost_us = measured.cpu_us / count;
    report(counter, count / figure_at(measured.report, "seconds"), "/s", NO_TARGET);
    report("server's CPU time for each", cost_us, "us", NO_TARGET);
    report("the same, in E", cost_us / e_us, "E", target);
    return cost_us;
}

void bench_ping(const Plan *plan) {
    int players = CALLERS / plan->divisor;
    report_heading("Ping: %d players, each with one in flight", players);
    double e_us = report_baseline("E, with one request in flight on each", plan, players, 0);
    Measured measured = crowd_measure(players, plan->window_s, ARGS("--mix", "ping=100", "--think-ms", "0"));
    report_cost(measured, "pings", e_us, AT_MOST(1.3));
    report_errors(measured.report);
}

// `flag` may be NULL.
static void measure_turns(const Plan *plan, const char *parties, const char *flag) {
    int players = CALLERS / plan->divisor;
    report_heading("A turn: %d battles with no thinking time, %s", players / 2, parties);
    double e_us = report_baseline("E, with one request in flight on each", plan, players, 0);
    Measured measured = crowd_measure(players, plan->window_s, ARGS("--mix", "battle=100", "--think-ms", "0", flag));
    report_cost(measured, "turns", e_us, AT_MOST(10));
    report("sent to each player for a turn", figure_at(measured.report, "bytes_per_turn"), "bytes", AT_MOST(1500));
    report_errors(measured.report);
}

void bench_turn(const Plan *plan) {
    measure_turns(plan, "borrowed parties of four", NULL);
    measure_turns(plan, "own parties of one", "--own-party");
}

// A server that wakes for a few requests pays more for each than one that never sleeps, so the echo is measured both
// ways. The target is held to the cheaper, which is the E of the other rows.
void bench_step(const Plan *plan) {
    int players = WALKERS / plan->divisor;
    report_heading("A step: %d players in rooms of 50, each taking two a second", players);
    double e_us = report_baseline("E, with one request in flight on each", plan, players, 0);
    double paced_us = report_baseline("an echo on the walkers' schedule", plan, players, STEP_MS);
    Measured measured = crowd_measure(players, plan->window_s,
                                      ARGS("--mix", "walk=100", "--step-ms", json_text(json_of("%d", STEP_MS))));
    double cost_us = report_cost(measured, "steps", e_us, AT_MOST(6));
    report("the same, in scheduled echoes", cost_us / paced_us, "times", NO_TARGET);
    report("sent to each player", figure_at(measured.report, "bytes_per_walker_s") / 1000, "KB/s", AT_MOST(1));
    report("movement seen, p99", figure_at(measured.report, "seen_ms.p99"), "ms", AT_MOST(100));
    report("the generator's own lag, p99", figure_at(measured.report, "lag_ms.p99"), "ms", NO_TARGET);
    report_errors(measured.report);
}

// Every fight begins with the window, so the first of them end in one rush. The window takes in that and what follows.
static void measure_mix(const Plan *plan, int players) {
    report_heading("%d players: 50%% walking, 20%% hunting alone and 5%% in companies, 5%% on expeditions,\n"
                   "19%% battling each other and 1%% talking, with a choice or a line every 2 s",
                   players);
    Measured measured = crowd_measure(players, 6 * plan->window_s, ARGS(USUAL_MIX));
    json_t *done = measured.report;
    double seconds = figure_at(done, "seconds");
    report("calls", figure_at(done, "calls") / seconds, "/s", NO_TARGET);
    report("server's share of its core", 100 * measured.cpu_us / (seconds * 1e6), "%", AT_MOST(75));
    report("reply, p50", figure_at(done, "reply_ms.p50"), "ms", NO_TARGET);
    report("reply, p99", figure_at(done, "reply_ms.p99"), "ms", AT_MOST(50));
    report("movement seen, p99", figure_at(done, "seen_ms.p99"), "ms", AT_MOST(150));
    report("the generator's own lag, p99", figure_at(done, "lag_ms.p99"), "ms", NO_TARGET);
    report("server resident, at its peak", measured.peak_mib, "MiB", AT_MOST(270));
    report_errors(done);
}

void bench_mix(const Plan *plan) {
    measure_mix(plan, FULL_HOUSE / 2 / plan->divisor);
    measure_mix(plan, FULL_HOUSE / plan->divisor);
}

void bench_resume(const Plan *plan) {
    int players = FULL_HOUSE / plan->divisor;
    report_heading("%d players resuming after kill -9", players);
    Crowd crowd = crowd_start(players, 1, ARGS(USUAL_MIX, "--await-restart"));
    crowd_await(&crowd, "ready");
    test_server_kill(crowd.server);
    double start_ms = now_ms();
    start_pinned(crowd.server);
    report("server ready again", now_ms() - start_ms, "ms", NO_TARGET);
    double before_us = cpu_us(crowd.server->pid);
    crowd_await(&crowd, "measuring");
    report("server's CPU time for each", (cpu_us(crowd.server->pid) - before_us) / players / 1000, "ms", NO_TARGET);
    json_t *done = crowd_finish(&crowd);
    report("from the first connection until all are back", figure_at(done, "resume_s"), "s", AT_MOST(10));
    report_errors(done);
}
