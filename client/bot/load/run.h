// One run of the load generator: set-up, perhaps the loss of a server, and a measured window.
#pragma once

#include "client/bot/load/report.h"
#include "common/base/rng.h"
#include "proto/address.h"

#include <uv.h>

enum {
    LOAD_WAIT_S = 120,   // for one more player to get in; and for a server to stop, or to come back
    LOAD_SILENCE_S = 10, // without an answer in set-up or resuming; and for the last replies after the window
};

// Its pointers are borrowed.
typedef struct LoadSetup {
    const LoadPlan *plan;
    const Address *address;
    Address servers[LOAD_SERVERS_MAX]; // IP addresses, over which the players are spread
    int server_count;
    bool is_plain;
    Rng rng;
} LoadSetup;

// Runs the loop until all that it opened is closed, printing phases and progress. False if the window never opened.
// Either way, the report holds the errors.
bool load_run(uv_loop_t *loop, const LoadSetup *setup, LoadReport *report, Problem *problem);
