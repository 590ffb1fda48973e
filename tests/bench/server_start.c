// From spawning the server to its "listening on" line, with the default settings.
#include "tests/bench/bench.h"

static double time_start(TestServer *server) {
    double start_ms = now_ms();
    test_server_start(server, NULL);
    double elapsed_ms = now_ms() - start_ms;
    test_server_stop(server);
    return elapsed_ms;
}

void bench_server_start(const Plan *plan) {
    (void)plan;
    report_heading("The server, from spawning until it listens");
    double fresh[REPEATS];
    double existing[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        TestServer *server = server_on_disk();
        server->is_bare = true;
        fresh[i] = time_start(server);
        existing[i] = time_start(server);
        test_server_free(server);
    }
    report_time("server ready, on a new data folder", spread_of(fresh), AT_MOST(50));
    report_time("server ready, on an existing one", spread_of(existing), AT_MOST(50));
}
