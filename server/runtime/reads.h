// Reads run beside commits and each other, and come back in any order. This keeps what they find safe to use.
//
// A read sees at least every batch that had committed when it was handed out. It may have missed any later one. So a
// player whom a later batch changed stays in memory until that read is back, and whoever uses a read's findings can
// rely on one rule: what the store did not show is in memory. The exception is whatever has left memory
// early, as a player who moves to another server does. A load of that is made again (claims.h).
#pragma once

#include "server/runtime/addresses.h"
#include "server/runtime/outbox.h"
#include "server/runtime/runtime.h"
#include "server/store/job.h"

typedef struct ReadsOut {
    BatchNumber sees;
    int count;
} ReadsOut;

typedef struct Reads {
    ReadRounds rounds; // under way
    ReadsOut *out;     // by what they see, oldest first
    int out_count;
    int out_capacity;
    StoreJob *delayed;    // see reads_add_after
    StoreJob *unanswered; // see reads_retry
    int64_t retry_ms;
} Reads;

// For every job that leaves the runtime, and every one that returns. They do nothing unless it is a read.
void reads_note_out(Runtime *runtime, StoreJob *job);
void reads_note_back(Runtime *runtime, const StoreJob *job);

// The newest batch that has committed, and that every read which is out can see.
BatchNumber reads_seen_by_all(const Runtime *runtime);

// Queues a read once that batch is seen by all, and so once those who stayed in memory for it have left.
void reads_add_after(Runtime *runtime, StoreJob *job, BatchNumber batch);

// Queues again, shortly, a read that came back STORE_AWAY. It is dropped instead if the call that waited has gone.
void reads_retry(Runtime *runtime, StoreJob *job);

// Returns the next deadline.
int64_t reads_advance(Runtime *runtime);
void reads_free(Reads *reads);
