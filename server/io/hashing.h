// Runs the runtime's password jobs, one on each core. Argon2 takes memory by design, so how many run at once is bounded
// by that too. The jobs wait in the runtime, which knows whose turn it is.
#pragma once

#include "proto/net/workers.h"
#include "server/runtime/drive.h"

enum {
    HASHING_AT_ONCE_MAX = 4,
    HASHING_MEMORY_KIB_MAX = 256 * 1024,
    HASHING_MEMORY_SHARE = 8, // they also take no more than one part in this many of what the process may have
};

typedef struct HashingLimits {
    int at_once;
    int memory_kib; // of all that are running. A job that needs more runs alone
} HashingLimits;

// It takes over the job.
typedef void HashFinished(uv_loop_t *loop, PasswordJob *job);

typedef struct Hashing {
    uv_loop_t *loop;
    HashFinished *finished;
    Workers *workers;
    HashingLimits limits;
    HashingLimits used;
    PasswordJob *next; // waits for memory
} Hashing;

HashingLimits hashing_limits_here(void);
void hashing_open(Hashing *hashing, uv_loop_t *loop, HashingLimits limits, HashFinished *finished);

// Begins any job that was waiting for memory, if it now fits. True if there is then room to add one.
bool hashing_make_room(Hashing *hashing);
void hashing_add(Hashing *hashing, PasswordJob *job);

// Waits for the jobs that are running, and frees all.
void hashing_close(Hashing *hashing);
