// From spawning the client in a pseudo-terminal to the whole of its first screen.
#include "tests/bench/bench.h"

#include <signal.h>

void bench_client_start(const Plan *plan) {
    (void)plan;
    report_heading("The client");
    TestServer *home = server_on_disk(); // only for its folder
    double samples[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double start_ms = now_ms();
        Window *window = window_open(home->folder.text, ARGS(CLIENT_PROGRAM));
        see(window, "? help"); // the last thing on the last row
        samples[i] = now_ms() - start_ms;
        window_close(window, SIGTERM, 0);
    }
    report_time("client's first screen", spread_of(samples), AT_MOST(50));
    test_server_free(home);
}
