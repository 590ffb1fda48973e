// What every feature is handed: the game's content and settings, the time, random numbers and scratch memory. The
// runtime knows connections, players and commits, and no feature. Its own parts are reached only through their headers.
#pragma once

#include "common/base/work.h"
#include "proto/frame.h"
#include "proto/methods.h"
#include "server/settings/settings.h"

enum { FEATURES_MAX = 24, SECRET_SEED_BYTES = 32 };

typedef struct FeatureList FeatureList;
typedef struct RememberedAllowance RememberedAllowance;

typedef struct Now {
    int64_t monotonic_ms;
    int64_t wall_s;
} Now;

// What the I/O layer knows of the data's safety, for `status` and the metrics.
typedef struct DataHealth {
    int64_t last_backup_s; // when the newest verified backup was made, or 0
    bool is_backup_failing;
    bool is_damaged; // a check found the database broken
} DataHealth;

// These start from 0 with each run.
typedef struct Counters {
    int64_t calls;
    int64_t refusals[ERROR_COUNT];
    int64_t bytes_received;
    int64_t bytes_sent;
    int64_t logins;
    int64_t moves;
    Work work; // of the calls
} Counters;

typedef struct Runtime {
    const Content *content;
    Settings settings;
    Now now;
    int64_t trusted_s; // the time by which things are deleted for their age; see trusted_time.h
    int64_t started_ms;
    int64_t own_user;           // the Unix user that it runs as
    char address[PROBLEM_SIZE]; // that players join, with the fingerprint; empty while the port is closed
    DataHealth health;
    Counters counters;
    bool is_disk_full;  // nothing can be saved, so play is paused
    bool is_store_away; // and the cause is not the disk, but a database that does not answer
    bool is_stopping;
    bool keeps_expired; // as in RuntimeSetup
    Rng rng;
    uint8_t secret_seed[SECRET_SEED_BYTES]; // for what nobody may guess, whatever the game's seed

    // Used afresh for each call.
    Arena scratch;
    Buffer encoded;
    Unpacker unpacker;

    const FeatureList *features;
    void *states[FEATURES_MAX]; // each feature's own

    struct Addresses *addresses;
    RememberedAllowance *allowances;
    struct Bus *bus;
    struct Claims *claims;
    struct Commits *commits;
    struct Connections *connections;
    struct Ids *ids;
    struct Jobs *jobs;
    struct Line *line;
    struct Log *log;
    struct MoveQueues *moves;
    struct Namesakes *namesakes;
    struct Players *players;
    struct Reads *reads;
    struct Relay *relays;
    struct Sending *sending;
    struct Servers *servers;
    struct SharedCopies *shared;
    struct TrustedTime *trusted_time;
    struct Wait *waits;
} Runtime;

static inline int64_t earlier(int64_t a_ms, int64_t b_ms) {
    return a_ms < b_ms ? a_ms : b_ms;
}
