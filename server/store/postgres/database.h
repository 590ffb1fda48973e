// Private to this folder: an open store, and what its parts do for one another. A function that is given only a
// Pipeline leaves the cause of a failure there.
#pragma once

#include "proto/address.h"
#include "server/store/postgres/pipeline.h"
#include "server/store/postgres/postgres_store.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Statement Statement;

typedef struct Database {
    Store store;
    char *url;
    WorldName world;
    int64_t started_s;
    Pipeline pipeline;
    Statement *statements;
    Buffer columns[COLUMNS_MAX];
    Buffer scratch;
    Unpacker unpacker;

    // A reader's.
    const struct Database *writer; // NULL for the writer itself, and for one that has not joined
    bool wants_snapshot;
    bool has_snapshot;

    // The writer's.
    _Atomic int64_t batch; // the last that is known to be durable
    bool is_in_doubt;      // the next has been sent, and may have committed
    int doublings;         // of the patience for it
    pthread_mutex_t lock;  // guards the address
    AddressText address;
} Database;

static inline Database *database_of(Store *store) {
    return (Database *)store;
}

// Names a pipeline after its server, by which an expulsion finds it. With an empty role, this is what they all begin
// with.
void pipeline_name_for(char name[static PIPELINE_NAME_SIZE], Membership membership, const char *role);

// Each only queues.
void rows_queue_batch(Database *database, const Batch *batch);
void rows_queue_select(Database *database, const RecordQuery *query, Bindings bindings);

// The records that the select found.
Rows rows_take(Database *database, StoreJob *job, const RecordType *type);
void rows_free(Database *database);

// What a database holds. Its format is 0 if it has no world.
typedef struct WorldFacts {
    int format;
    WorldName name;
} WorldFacts;

// It fails for a format that is newer than ours.
bool schema_read(Pipeline *pipeline, WorldFacts *facts);
bool schema_check_latest(Pipeline *pipeline, WorldFacts facts);
bool schema_check_empty(Pipeline *pipeline);
bool schema_check_same(Pipeline *pipeline, WorldFacts facts, WorldName expected); // any will do if that is empty
int schema_latest(void);

// Begins a transaction that may be long, once no other that began so is open.
bool schema_begin_alone(Pipeline *pipeline);

// Makes the world, or brings it to the latest format, within that transaction.
bool schema_migrate(Pipeline *pipeline, WorldFacts *facts);

// The same things that SQLite's store does as it opens: the species ledger, the site's row and the name keys.
bool preparing_run(Pipeline *pipeline, const Content *content);
bool preparing_check_species(Pipeline *pipeline, const Content *content);

// As schema_begin_alone, once no server stands in the way.
bool joining_begin(Pipeline *pipeline, const Joining *joining, WorldFacts *facts);

// Sets the database's world and lease.
bool joining_run(Database *database, const Joining *joining);
bool joining_expel(Pipeline *pipeline, Membership member, int64_t batch);
