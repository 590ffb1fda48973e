// Runs the store's jobs on threads of their own, so that the loop never waits for the disk. One thread commits, one
// loads players and one answers inquiries, each on its own connection and in the order given. So no read holds up a
// save, and no slow inquiry a login. Between starting and stopping, the Store is theirs alone. Finished jobs come back
// on the loop's thread.
#pragma once

#include "server/store/store.h"

#include <uv.h>

typedef enum StoreRole { STORE_COMMITS, STORE_LOADS, STORE_INQUIRIES, STORE_ROLE_COUNT } StoreRole;

typedef struct StoreThread {
    StoreRole role;
    Store *store;
    uv_async_t *wake_loop;
    uv_thread_t thread;
    uv_mutex_t lock; // guards all below
    uv_cond_t has_work;
    StoreJob *waiting;
    StoreJob *finished;
    bool must_stop;
} StoreThread;

typedef struct StoreThreads {
    StoreThread by_role[STORE_ROLE_COUNT];
} StoreThreads;

// `wake_loop` is sent whenever a job finishes. After a failure there is nothing to stop.
bool store_threads_start(StoreThreads *threads, Store *store, uv_async_t *wake_loop, Problem *problem);
void store_threads_submit(StoreThreads *threads, StoreJob *job);

// A finished job, or NULL.
StoreJob *store_threads_take(StoreThreads *threads);

// Waits for the running jobs, and frees all that were not taken.
void store_threads_stop(StoreThreads *threads);
