// The store in one SQLite file. Its user is the file's only writer: the caller holds the data folder's lock.
#pragma once

#include "server/store/store.h"

#define DATABASE_FILE "lanternwild.db"

// For a program to call before anything else uses SQLite. It only saves time.
void sqlite_store_set_up_library(void);

// Opens or creates the database, and migrates it. It refuses, leaving the file as it was, one that is from a newer
// version, is damaged, or holds creatures whose species `content` lacks. ":memory:" is for tests.
//
// store_tidy moves the log into the database and empties it, so that the one file holds the whole game.
Store *sqlite_store_open(const char *path, const Content *content, Problem *problem);

// For reading only, so a server may be running on it. The database must be in the latest format. NULL on failure.
Store *sqlite_store_open_to_read(const char *path, Problem *problem);

typedef struct UnixUsers {
    int64_t own;    // who runs the server
    bool is_shared; // others can reach it too
    void (*name_of)(int64_t uid, char name[static UNIX_NAME_SIZE]);
} UnixUsers;

// Finishes the migration to format 6, which needs this machine's users: each account that has a uid gets its name.
bool sqlite_store_name_unix_users(Store *store, const UnixUsers *users, Problem *problem);

// For tests: whether each commit is synced, which no kill test can show.
bool sqlite_store_is_durable(Store *store);

// For tests: makes the database act as if the disk were full beyond its present size, or lifts that.
void sqlite_store_pretend_full(Store *store, bool is_full);
