// The real lanternwild-sim as a child process, spoken to a line at a time. Its values last as json.h says.
#pragma once

#include "tests/harness/json.h"
#include "tests/harness/process.h"

#include <stdio.h>

#define SIMULATOR_PROGRAM (PROGRAMS_FOLDER "/lanternwild-sim")

typedef struct SimProcess {
    pid_t pid;
    FILE *answers;  // on a socket that is also its input
    json_t *events; // the params of those that came before the latest answer
} SimProcess;

// `content` is a folder, or NULL.
SimProcess sim_open(const char *content);

// Ends its input, and expects it to end well.
void sim_close(SimProcess *sim);

// Sends the text as it is, and returns the next answer whole.
json_t *sim_send(SimProcess *sim, const char *text);

// The result, or the error. The other outcome fails the test.
json_t *sim_call(SimProcess *sim, const char *method, const char *params, ...) __attribute__((format(printf, 3, 4)));
json_t *sim_refused(SimProcess *sim, const char *method, const char *params, ...) __attribute__((format(printf, 3, 4)));
