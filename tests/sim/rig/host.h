// The server's machine, in place of server/io: it runs the core, its store and its password jobs, and can crash.
// A store job has two moments, when the disk does it and when the core hears, and a crash can fall between them.
// Several jobs are out at once, each with its own delays, so reads overtake commits and each other, and are overtaken.
#pragma once

#include "server/runtime/drive.h"
#include "server/store/sqlite/sqlite_store.h"

typedef struct Rig Rig;

typedef enum CommitFate {
    COMMIT_SUCCEEDS,
    COMMIT_FAILS,         // STORE_FAILED, with nothing written
    COMMIT_FAILS_WRITTEN, // STORE_FAILED, as when only the sync reports an error
} CommitFate;

// Each step on the way from a handler to the release of its replies.
typedef enum CrashPoint {
    CRASH_NOWHERE,
    CRASH_AFTER_HANDLER, // its changes are only in memory
    CRASH_AFTER_BATCH,   // they have been taken for the store
    CRASH_AFTER_DISK,    // they are written, and the core has not heard
    CRASH_AFTER_HEARING, // it has, and has sent nothing
    CRASH_AMID_WRITES,   // some players have been written to, and others not
} CrashPoint;

enum { JOBS_OUT_MAX = 8 };

typedef struct JobOut {
    StoreJob *job; // NULL if the place is free
    bool has_run;
    int64_t due_ms;
    int commits_seen; // how many had been written when it ran
} JobOut;

typedef struct Host {
    // Faults, for a test to set.
    int job_ms_max;
    int slow_read_ms_max; // how much longer one read in four may take to be heard of
    int downtime_ms_max;
    int64_t full_until_ms;
    CommitFate next_commit;
    CrashPoint next_crash;
    void (*commit)(Rig *rig, StoreJob *job); // ledger_commit, unless a test plants a bug
    bool has_no_limits;                      // from the next start

    char folder[64];
    Runtime *server; // NULL while it is down
    Store *store;
    int64_t due_ms; // the core's deadline, or when it starts again
    Store *reader;
    JobOut jobs[JOBS_OUT_MAX];
    bool is_releasing; // the core has just heard of a commit
    PasswordJob *password;
    int64_t password_due_ms;
} Host;

void host_create(Rig *rig);
void host_free(Rig *rig);
void host_remove_files(const Host *host);

// Loses all that is in memory. The server starts again by itself.
void host_crash(Rig *rig);

// The running core, about to be given input: it will be advanced.
Runtime *host_touch(Rig *rig);
void host_advance(Rig *rig);
bool host_has_jobs(const Host *host);
int64_t host_due_ms(const Host *host);
