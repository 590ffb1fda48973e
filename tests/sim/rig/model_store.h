// A model of the store that several servers share: one SQLite database, with the leases, the fence and the claims of
// server/store/sharing.h. Each job runs whole at one moment, so a test decides the order of everything.
#pragma once

#include "server/store/store.h"

#include <sqlite3.h>

typedef struct ModelDatabase {
    char folder[64];
    Store *disk;
    sqlite3 *side; // for the model's own tables, and for tests to ask
    ServerId last_server;
    bool has_no_fence; // for a test that shows what the fence is for
} ModelDatabase;

void model_database_open(ModelDatabase *database, const Content *content);
void model_database_close(ModelDatabase *database);

// The first column of the first row, or 0.
int64_t model_database_ask(const ModelDatabase *database, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// A new server's store. Closing it is a crash, which leaves its row; call the second first to leave in good order.
Store *model_store_join(ModelDatabase *database, const char *address);
void model_store_leave(Store *store);
bool model_store_has_lease(const Store *store);

// Runs a commit, but says that the database was away, as when only the answer is lost.
void model_store_commit_unheard(Store *store, StoreJob *job);
