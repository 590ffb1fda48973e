// A server on one core, and `lanternwild-bot load` on another, over TLS.
#pragma once

#include "tests/harness/json.h"
#include "tests/harness/server.h"

#define USUAL_MIX "--mix", "walk=50,wild=20,company=5,expedition=5,battle=19,chat=1", "--think-ms", "2000"

typedef struct Crowd {
    TestServer *server; // the first, if there are several
    bool owns_server;
    pid_t generator;
    int out;
    int log;
    int patience_ms; // for any one line
} Crowd;

// `flags` are the generator's, and end at NULL.
Crowd crowd_start(int players, int seconds, const char *const flags[]);

// The same on servers that are running, and stay the caller's. The players are spread over them.
Crowd crowd_join(TestServer *const servers[], int server_count, int players, int seconds, const char *const flags[]);

// Reads the generator's lines up to the one of that phase, and returns it.
json_t *crowd_await(const Crowd *crowd, const char *phase);

// Waits for the generator, ends the server of crowd_start, and returns the generator's report.
json_t *crowd_finish(const Crowd *crowd);

typedef struct Measured {
    json_t *report;
    double cpu_us;   // the server's, within the window
    double peak_mib; // the server's, since it started
} Measured;

// All three, for a load that needs nothing done meanwhile.
Measured crowd_measure(int players, int seconds, const char *const flags[]);

// A number in the generator's report, which must be there.
double figure_at(json_t *report, const char *path);
