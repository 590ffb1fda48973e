// The durable store, whatever it is kept in. One thread uses a Store at a time. A back end opens it (see sqlite/).
#pragma once

#include "server/store/job.h"
#include "server/store/sharing.h"

typedef struct Store Store;

// Queries that have the same bindings, and where the rows of each go.
typedef struct QueryList {
    const RecordQuery *const *queries;
    int count;
    Bindings bindings;
    Rows *rows;
} QueryList;

// What a back end supplies. Its own struct begins with a Store.
typedef struct StoreBackEnd {
    void (*commit)(Store *store, StoreJob *job);
    void (*check)(Store *store, StoreJob *job);
    Rows (*select)(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings);
    bool (*tidy)(Store *store);
    void (*close)(Store *store);
    Store *(*open_reader)(Store *store, Problem *problem);

    // NULL unless it is cheaper than a select for each.
    void (*select_each)(Store *store, StoreJob *job, QueryList list);

    // Around each read job, so that all its queries see one moment. Either may fail the job. The second is always
    // called.
    void (*begin_read)(Store *store, StoreJob *job);
    void (*end_read)(Store *store, StoreJob *job);

    // Only a shared store has these. Each is a transaction of its own, and is durable when it returns.
    Claimed (*claim)(Store *store, StoreJob *job, int64_t key, int64_t token);
    void (*expel)(Store *store, StoreJob *job, ServerId server, int64_t batch);
} StoreBackEnd;

struct Store {
    const StoreBackEnd *back_end;
    Lease lease;
};

// Does the job and sets its outcome. A commit that is STORE_OK is durable. After STORE_FULL none of it is, and the same
// job can be run again. After STORE_AWAY the same job must be run again before any other commit, and is done once.
void store_run(Store *store, StoreJob *job);

// Does what is best left until nothing has been committed for a while. It waits for nobody, and gives false if it
// should be tried again.
bool store_tidy(Store *store);

// Another connection to the same data, for read jobs on another thread. Each job sees every commit that had returned
// when it began, and holds up none. Close it before `store`. NULL on failure.
Store *store_open_reader(Store *store, Problem *problem);

// `store` may be NULL.
void store_close(Store *store);

struct StoreReader {
    Store *store;
    StoreJob *job;
};

// The records live in the job's arena. A damaged row is left out and noted in the job, and an error fails the job.
Rows reader_all(StoreReader *reader, const RecordQuery *query, Bindings bindings);

// The same for several queries, which across a network take one round trip in all.
void reader_each(StoreReader *reader, QueryList list);

// The first of them, or NULL.
const void *reader_one(StoreReader *reader, const RecordQuery *query, Bindings bindings);

// Gives this server the claim, with that token, unless another server that is in `servers` has it.
Claimed reader_claim(StoreReader *reader, int64_t key, int64_t token);

// Removes that server's row, unless its `batch` has moved on, and ends any transaction that it has left open.
void reader_expel(StoreReader *reader, ServerId server, int64_t batch);
