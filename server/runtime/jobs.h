// The work that waits for the I/O layer to take it: the store's, and what only the I/O layer itself can do.
#pragma once

#include "server/runtime/password.h"
#include "server/runtime/peer.h"
#include "server/runtime/runtime.h"
#include "server/store/job.h"

typedef enum IoRequestKind { IO_OPEN, IO_CLOSE, IO_RELOAD } IoRequestKind; // the port, or the settings

typedef struct IoRequest {
    struct IoRequest *prev, *next;
    IoRequestKind kind;
    ConnectionId waiter;
    bool succeeded;
    Problem problem; // why it failed
    Problem warning; // what the host should know although it succeeded, or empty
} IoRequest;

typedef struct Jobs {
    StoreJob *for_store;
    PasswordJob *passwords; // see password_queue.h
    int password_count;
    IoRequest *requests;
    bool has_failed; // the store has, so nothing more may be sent
    Problem failure;
} Jobs;

void jobs_add(Runtime *runtime, StoreJob *job);
void jobs_request(Runtime *runtime, IoRequestKind kind, ConnectionId waiter);

// Each gives NULL when there is none.
StoreJob *jobs_take(Jobs *jobs);
IoRequest *jobs_take_request(Jobs *jobs);
void jobs_free(Jobs *jobs);
