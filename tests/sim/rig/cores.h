// Several server cores as one world, in one process: a modelled store (model_store.h), a bus, and a clock. Every delay
// and loss is drawn from one seed. After every step it checks that no two servers with a lease have the same player in
// memory, and that no server fails but by being expelled.
#pragma once

#include "server/runtime/drive.h"
#include "tests/sim/rig/model_store.h"
#include "tests/support/test.h"

enum { CORES_MAX = 4 };

// One connection. A frozen core's bytes wait in it, as they would in a socket.
typedef struct Pipe {
    struct Core *core;
    ConnectionId id; // 0 until the core has accepted it
    int socket;      // to a real server, or 0
    Peer peer;
    Buffer up;
    Buffer down;
    bool is_ended;     // by the core
    bool is_abandoned; // by its owner, who may not touch it again
    struct Pipe *next;
} Pipe;

typedef struct Core {
    // Faults, for a test to set.
    int64_t frozen_until_ms;
    int64_t cut_off_until_ms; // from the database, and so from the bus

    char address[32];
    bool is_up;
    Runtime *runtime; // NULL while it is down, or if it is real
    Store *store;
    int64_t due_ms;
    bool was_cut_off;
    ConnectionId last_connection;
    Pipe *pipes;
    struct Parcel *jobs;
    struct Parcel *packets; // in order
} Core;

typedef struct Cores Cores;

// What differs between these cores and those of real_cores.h.
typedef struct CoresKind {
    void (*tick)(Cores *cores);
    void (*start)(Cores *cores, Core *core);
    void (*crash)(Cores *cores, Core *core);
    int64_t (*ask)(Cores *cores, const char *sql);
    bool (*check_whole)(Cores *cores, Problem *problem); // as `lanternwild-server check` does
    void (*release)(Cores *cores);
} CoresKind;

struct Cores {
    // Faults, for a test to set.
    int delay_ms_max;
    int packets_lost_in_100;

    const CoresKind *kind;
    uint64_t seed;
    Rng rng;
    int64_t now_ms;
    Settings settings; // of a core that starts from now on
    ModelDatabase database;
    Core all[CORES_MAX];
    int count;
    int expulsions; // that a core has lived to hear of
};

// With that many running, limits off, and no faults.
Cores *cores_create(uint64_t seed, int count);
void cores_free(Cores *cores);

void cores_start(Cores *cores, Core *core);
void cores_crash(Cores *cores, Core *core);

// As SIGTERM does. It goes down once it has finished.
void cores_stop(Cores *cores, Core *core);

// Lets a moment pass: one millisecond, unless they are real.
void cores_tick(Cores *cores);

// The first column of the first row, or 0.
int64_t cores_ask(Cores *cores, const char *sql);

// NULL if there is none.
Core *cores_find(Cores *cores, const char *address);
Core *cores_find_steward(Cores *cores);

// NULL while that core is down.
Pipe *pipe_open(Core *core, PeerKind kind);

// Frees it, and takes it out of its core's list.
void pipe_drop(Pipe **link);
