// What the runtime asks of the store: a batch of changes to commit, or something to read. A StoreJob belongs to one
// thread at a time, and everything that it points to is static or lives in its own arena.
#pragma once

#include "common/base/work.h"
#include "server/store/record.h"

typedef struct Change {
    struct Change *next;
    Record record; // for a removal, only its type is set
    int64_t removed_id;
} Change;

typedef struct Deletion {
    struct Deletion *next;
    const RecordQuery *query;
    const char *set; // for an amendment, whose rows stay; otherwise NULL
    Bindings bindings;
    bool is_sweep;
    int64_t row_count; // how many the store found
} Deletion;

// One transaction. Removals, which are by id, go first, so a record that changes hands within a batch survives.
// Deletions and amendments, which are by query, go last and in the order given.
typedef struct Batch {
    Change *removals;
    Change *puts;
    Deletion *deletions;
} Batch;

// A row that holds a value out of its range. The store leaves it as it is, and goes on without it.
typedef struct Damage {
    struct Damage *next;
    PlayerId owner; // whose account cannot be played without it, or 0
    Problem problem;
} Damage;

typedef enum StoreJobKind {
    JOB_COMMIT,
    JOB_LOAD,    // reads a player, or only their account
    JOB_INQUIRE, // reads what is not kept in memory
    JOB_CHECK,   // fails if what is committed would be lost at the next start
} StoreJobKind;

typedef enum StoreOutcome {
    STORE_OK,
    STORE_FULL,
    STORE_AWAY, // the database did not answer in time
    STORE_FAILED,
} StoreOutcome;

typedef struct StoreReader StoreReader;

// Runs where the store does, so it may touch nothing but the reader and its job. Returns the job's findings.
typedef const void *ReadFunction(StoreReader *reader);

struct Runtime;

typedef struct StoreJob {
    struct StoreJob *prev, *next; // for whichever queue holds it
    Arena arena;
    StoreJobKind kind;
    Batch batch;
    ReadFunction *read;
    const void *question; // for `read`
    Bindings bindings;    // the same
    const void *findings;
    void (*finish)(struct Runtime *runtime, struct StoreJob *job); // for an inquiry that is no call's one read
    int64_t needs_batch; // the runtime's: a read is not handed out before this batch has committed
    int64_t sees_batch;  // and the newest that had, when it was
    int64_t round;       // of the reads of one kind that wait, the lowest should go first (see reads.h)
    uint64_t waiter;     // the connection that is parked on it
    Damage *damage;      // met on the way, in rows read or written
    Work work;           // that reading took
    bool is_congested;   // after a commit: what is written now piles up, so whatever can wait should
    StoreOutcome outcome;
    Problem problem;
} StoreJob;

StoreJob *store_job_create(StoreJobKind kind);
void store_job_free(StoreJob *job);
void store_jobs_free(StoreJob *queue);
bool store_job_is_read(const StoreJob *job);
void store_job_note_damage(StoreJob *job, PlayerId owner, const Problem *problem);
bool store_job_has_damage(const StoreJob *job, PlayerId owner);

// Each copies what it is given.
void batch_put(StoreJob *job, Record record);
void batch_remove(StoreJob *job, const RecordType *type, int64_t id);
void batch_delete(StoreJob *job, const RecordQuery *query, Bindings bindings);
Bindings bindings_keep(StoreJob *job, Bindings bindings);

// A deletion whose query finds at most SWEEP_ROWS rows. Once it is committed, the second says whether any found that
// many, and so may have left some.
void batch_sweep(StoreJob *job, const RecordQuery *query, Bindings bindings);
bool batch_has_more_to_sweep(const StoreJob *job);

// For rows that may not be in memory. The caller makes the same change to those that are.
void batch_amend(StoreJob *job, const Amendment *amendment, Bindings bindings);

// Takes back any put of that record that the batch holds so far.
void batch_retract(StoreJob *job, const RecordType *type, int64_t id);
