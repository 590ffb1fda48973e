// A program that plays in a world of several cores, by the protocol's own rules: it follows `moved`, tries another
// server when its own is lost or silent, and sends its unanswered call again with the same `op`.
#pragma once

#include "tests/harness/json.h"
#include "tests/sim/rig/cores.h"

enum { CALLERS_MAX = 24 };

typedef struct Caller {
    char name[NAME_SIZE];
    char token[TYPED_BYTES_MAX]; // empty until it has logged in
    bool is_host;                // it comes by the admin socket, and stays with one core
    bool is_away;                // it makes no connection
    Pipe *pipe;
    Core *next_core; // to connect to
    int64_t dial_ms;
    int64_t heard_ms;
    bool is_ready; // for calls

    Buffer call; // that is unanswered, or empty
    int call_count;
    json_t *reply;  // to the last call, as [1, id, error, result]
    json_t *events; // each as [2, name, [params]], since they were last cleared
    json_t *fight;  // the last battle.update
    int moves;
} Caller;

typedef struct SimWorld {
    Cores *cores;
    Caller callers[CALLERS_MAX];
    int count;
} SimWorld;

// The second takes over the cores.
SimWorld *sim_world_create(uint64_t seed, int core_count);
SimWorld *sim_world_of(Cores *cores);
void sim_world_free(SimWorld *world);
void sim_world_run(SimWorld *world, int64_t duration_ms);

// The first only connects. The second registers, and makes a trainer. The third is a host's.
Caller *caller_visit(SimWorld *world, const char *name, int core);
Caller *caller_join(SimWorld *world, const char *name, int core);
Caller *caller_host(SimWorld *world, int core);

// The first hangs up. The second resumes on that core, and waits until it has.
void caller_leave(Caller *caller);
void caller_return(SimWorld *world, Caller *caller, int core);

// The index of its core, or -1.
int caller_core(const SimWorld *world, const Caller *caller);

// The first does not wait. The second gives the error's code, or "". The third gives the result, or fails the test.
void caller_send(Caller *caller, const Request *request);
const char *caller_try(SimWorld *world, Caller *caller, const Request *request);
json_t *caller_call(SimWorld *world, Caller *caller, const Request *request);

// Waits for the answer to the last that was sent, and gives the error's code, or "".
const char *caller_await_reply(SimWorld *world, Caller *caller);

// The params of the first such event that fits the pattern, which is forgotten. The first waits for one.
json_t *caller_await(SimWorld *world, Caller *caller, const char *event, const char *pattern, ...)
    __attribute__((format(printf, 4, 5)));
json_t *caller_take(Caller *caller, const char *event, json_t *pattern);

#define CALLER_PASSWORD "tallow and wick"
