// The durable store, whatever it is kept in. One thread uses a Store at a time. A back end opens it (see sqlite/).
#pragma once

#include "server/store/job.h"

typedef struct Store Store;

// What a back end supplies. Its own struct begins with a Store.
typedef struct StoreBackEnd {
    void (*commit)(Store *store, StoreJob *job);
    void (*check)(Store *store, StoreJob *job);
    Rows (*select)(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings);
    bool (*tidy)(Store *store);
    void (*close)(Store *store);
} StoreBackEnd;

struct Store {
    const StoreBackEnd *back_end;
};

// Does the job and sets its outcome. A commit that is STORE_OK is durable. After STORE_FULL none of it is, and the same
// job can be run again.
void store_run(Store *store, StoreJob *job);

// Does what is best left until nothing has been committed for a while. It waits for nobody, and gives false if it
// should be tried again.
bool store_tidy(Store *store);

// `store` may be NULL.
void store_close(Store *store);

struct StoreReader {
    Store *store;
    StoreJob *job;
};

// The records live in the job's arena. A damaged row is left out and noted in the job, and an error fails the job.
Rows reader_all(StoreReader *reader, const RecordQuery *query, Bindings bindings);

// The first of them, or NULL.
const void *reader_one(StoreReader *reader, const RecordQuery *query, Bindings bindings);
