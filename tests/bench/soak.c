// A long run with players coming and going. What the server holds is level if its mean over the second half is within
// a tenth of its mean over the second quarter; the first quarter is for caches to fill.
#include "tests/bench/bench.h"

#include "server/store/sqlite/sqlite_store.h"
#include "tests/bench/crowd.h"

#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>

enum { PLAYERS = 2000, SAMPLES = 120, SAMPLES_PER_LINE = 10 };

typedef enum Gauge { GAUGE_MEMORY, GAUGE_DESCRIPTORS, GAUGE_WAL, GAUGE_COUNT } Gauge;
static const char *const gauge_names[GAUGE_COUNT] = {"resident MiB", "descriptors", "WAL MiB"};

static double wal_mib(const TestServer *server) {
    struct stat status;
    assert_int_equal(stat(path_join(server->data.text, DATABASE_FILE "-wal").text, &status), 0);
    return (double)status.st_size / (1024 * 1024);
}

static double mean(const double samples[], int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
        sum += samples[i];
    }
    return sum / (to - from);
}

// Each sample is from the middle of its share of the window, so the last is taken before the players leave.
static void take_samples(const Crowd *crowd, int seconds, double series[GAUGE_COUNT][SAMPLES]) {
    (void)printf("  %8s %14s %14s %14s\n", "minute", gauge_names[0], gauge_names[1], gauge_names[2]);
    double start_ms = now_ms();
    for (int i = 0; i < SAMPLES; i++) {
        double due_ms = (i + 0.5) * seconds * 1000 / SAMPLES;
        int wait_ms = (int)(start_ms + due_ms - now_ms());
        if (poll(&(struct pollfd){.fd = crowd->out, .events = POLLIN}, 1, wait_ms > 0 ? wait_ms : 0) != 0) {
            fail_msg("The load ended early:\n%s", capture_read(crowd->log).text);
        }
        series[GAUGE_MEMORY][i] = resident_mib(crowd->server->pid);
        series[GAUGE_DESCRIPTORS][i] = descriptors_open(crowd->server->pid);
        series[GAUGE_WAL][i] = wal_mib(crowd->server);
        if (i == 0 || (i + 1) % SAMPLES_PER_LINE == 0) {
            (void)printf("  %8.1f %14.2f %14.0f %14.2f\n", due_ms / 60000, series[GAUGE_MEMORY][i],
                         series[GAUGE_DESCRIPTORS][i], series[GAUGE_WAL][i]);
        }
    }
}

void bench_soak(const Plan *plan) {
    int players = PLAYERS / plan->divisor;
    int seconds = plan->soak_minutes * 60;
    report_heading("A soak of %d min: %d players in the usual mix, each reconnecting about every 30 s",
                   plan->soak_minutes, players);
    Crowd crowd = crowd_start(players, seconds, ARGS(USUAL_MIX, "--churn-s", "30"));
    crowd_await(&crowd, "measuring");
    double series[GAUGE_COUNT][SAMPLES];
    take_samples(&crowd, seconds, series);
    json_t *done = crowd_finish(&crowd);
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        char what[64];
        text_format(what, sizeof what, "%s, second half to second quarter", gauge_names[gauge]);
        double growth = mean(series[gauge], SAMPLES / 2, SAMPLES) / mean(series[gauge], SAMPLES / 4, SAMPLES / 2);
        report(what, growth, "times", AT_MOST(1.1));
    }
    report("reply, p99", figure_at(done, "reply_ms.p99"), "ms", NO_TARGET);
    report("errors", figure_at(done, "errors"), "", AT_MOST(0));
}
