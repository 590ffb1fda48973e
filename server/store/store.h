// The durable store, on SQLite. Only server/store/ knows SQL. One thread uses a Store at a time, and it is the
// database's only writer: the caller holds the data folder's lock.
#pragma once

#include "server/store/records.h"

#define DATABASE_FILE "lanternwild.db"

typedef struct Store Store;

// Opens or creates the database, migrates it, and reads the tally. `content` must outlive it. It refuses, leaving the
// file as it was, one that is from a newer version, is damaged, or holds creatures whose species `content` lacks.
// ":memory:" is for tests.
Store *store_open(const char *path, const Content *content, Tally *tally, Problem *problem);
void store_close(Store *store);

typedef struct UnixUsers {
    int64_t own;    // who runs the server
    bool is_shared; // others can reach it too
    void (*name_of)(int64_t uid, char name[static UNIX_NAME_SIZE]);
} UnixUsers;

// Finishes the migration to format 6, which needs this machine's users: each account that has a uid gets its name.
bool store_name_unix_users(Store *store, const UnixUsers *users, Problem *problem);

// Reads each region's guard post, in the content's order. One that was never stored is left zeroed.
bool store_read_posts(Store *store, const Content *content, Post posts[static REGIONS_MAX], Problem *problem);
bool store_read_door(Store *store, Door *door, Problem *problem);

// Those that the last run left unfinished. The caller frees the array.
bool store_read_timed_fights(Store *store, TimedFight **fights, int *count, Problem *problem);

// Does the job and sets its outcome. A commit that is STORE_OK is on the disk; after STORE_FULL none of it is, and the
// same job can be run again.
void store_run(Store *store, StoreJob *job);

// Moves the log into the database and empties it, so that the one file holds the whole game. It waits for nobody, and
// gives false while a reader or a full disk is in the way.
bool store_empty_log(Store *store);

// For tests: whether each commit is synced, which no kill test can show.
bool store_is_durable(Store *store);

// For tests: makes the database act as if the disk were full beyond its present size, or lifts that.
void store_pretend_full(Store *store, bool is_full);
