#include "server/store/postgres/postgres_store.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/postgres/database.h"

#include <inttypes.h>

enum { TRIES_MAX = 4, DOUBLINGS_MAX = 5 };

// Ends the job as the pipeline's fault demands. `deed` is what could not be done to the database.
static void report(const Pipeline *pipeline, StoreJob *job, const char *deed) {
    if (pipeline->fault == FAULT_LASTING || pipeline->fault == FAULT_FENCED) {
        job->outcome = STORE_FAILED;
    } else {
        job->outcome = pipeline->fault == FAULT_FULL && job->kind == JOB_COMMIT ? STORE_FULL : STORE_AWAY;
    }
    problem_set(&job->problem, "Cannot %s the database: %s.", deed, pipeline->cause.text);
}

// Judges the `batch` that has just been read from this server's row, where `least` is known to have been durable.
static bool check_own_row(Pipeline *pipeline, int64_t least) {
    int64_t batch = pipeline_cell(pipeline, 0, 0).number;
    if (pipeline_row_count(pipeline) == 0) {
        return pipeline_fail(
            pipeline, FAULT_LASTING,
            "this server is no longer part of its world, so it must stop. The others expel one that has "
            "been silent for some seconds");
    }
    return batch >= least || pipeline_fail(pipeline, FAULT_LASTING,
                                           "it has gone back from this server's save %" PRId64 " to %" PRId64
                                           ". It may be a standby that "
                                           "was promoted while it was behind, or an old primary that has come back",
                                           least, batch);
}

// Connects the writer, and finds out whether the batch in doubt was committed.
//
// Our earlier session may still be committing, so this ends it and waits for its lock. A commit that was waiting for
// the standby then shows, though the standby may lack it. It counts only once a later write has been confirmed.
static bool settle(Database *database, bool *is_committed) {
    Pipeline *pipeline = &database->pipeline;
    Cell id = cell_integer(database->store.lease.id);
    if (!pipeline_connect(pipeline)) {
        return false;
    }
    pipeline_queue(pipeline,
                   "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                   " WHERE datname = current_database() AND application_name = $1 AND pid != pg_backend_pid()",
                   WITH(cell_text(pipeline->name)));
    pipeline_queue(pipeline, "BEGIN", WITH_NONE);
    if (!pipeline_ask(pipeline, "SELECT batch FROM servers WHERE id = $1 FOR UPDATE", WITH(id)) ||
        !check_own_row(pipeline, database->batch)) {
        return false;
    }
    int64_t ahead = pipeline_cell(pipeline, 0, 0).number - database->batch;
    if (ahead > database->is_in_doubt) {
        return pipeline_fail(pipeline, FAULT_LASTING, "something else has been saving under this server's id");
    }
    pipeline_queue(pipeline, "UPDATE servers SET batch = batch WHERE id = $1", WITH(id));
    bool is_confirmed = pipeline_ask(pipeline, "COMMIT", WITH_NONE);
    *is_committed = is_confirmed && ahead > 0;
    return is_confirmed;
}

// The fence takes only the very next number, so of two tries at one batch, however they overlap, one commits at most.
static bool send_batch(Database *database, const Batch *batch) {
    Pipeline *pipeline = &database->pipeline;
    pthread_mutex_lock(&database->lock);
    AddressText address = database->address;
    pthread_mutex_unlock(&database->lock);
    database->is_in_doubt = true;
    pipeline_queue_kept(pipeline, "BEGIN", WITH_NONE);
    pipeline_queue_kept(
        pipeline, "SELECT fence($1, $2, $3)",
        WITH(cell_integer(database->store.lease.id), cell_integer(database->batch + 1), cell_text(address.text)));
    rows_queue_batch(database, batch);
    pipeline_queue_kept(pipeline, "COMMIT", WITH_NONE);
    // A batch that is merely slow must get through in the end.
    pipeline->patience_ms = PATIENCE_MS << database->doublings;
    bool is_committed = pipeline_run(pipeline);
    pipeline->patience_ms = 0;
    database->doublings += pipeline->fault == FAULT_SILENT && database->doublings < DOUBLINGS_MAX;
    return is_committed;
}

static void commit(Store *store, StoreJob *job) {
    Database *database = database_of(store);
    Pipeline *pipeline = &database->pipeline;
    for (int try = 0; try < TRIES_MAX; try++) {
        bool is_committed = false;
        if ((pipeline->connection || settle(database, &is_committed)) &&
            (is_committed || send_batch(database, &job->batch))) {
            database->batch++;
            database->is_in_doubt = false;
            database->doublings = 0;
            return;
        }
        if (pipeline->fault != FAULT_PASSING && pipeline->fault != FAULT_FENCED) {
            break;
        }
    }
    report(pipeline, job, "write to");
}

// What PostgreSQL has confirmed is its to keep.
static void check(Store *store, StoreJob *job) {
    (void)store;
    (void)job;
}

static bool tidy(Store *store) {
    (void)store;
    return true;
}

// A reader must not settle on a database that the writer has left behind. The writer's own pipeline is used for reading
// only where one thread does everything, and never between the tries at a batch.
static bool connect_to_read(Database *database) {
    Pipeline *pipeline = &database->pipeline;
    if (pipeline->connection) {
        return true;
    }
    if (database->is_in_doubt) {
        return pipeline_fail(pipeline, FAULT_AWAY, "a save is still to be settled");
    }
    int64_t least = (database->writer ? database->writer : database)->batch;
    ServerId id = database->store.lease.id;
    return pipeline_connect(pipeline) &&
           (id == 0 || (pipeline_ask(pipeline, "SELECT batch FROM servers WHERE id = $1", WITH(cell_integer(id))) &&
                        check_own_row(pipeline, least)));
}

// A job reads one moment, so that another server's commit cannot tear a player. The snapshot begins with its next
// select, and a claim ends it, so what is read after a claim is never older than the claim.
static void begin_read(Store *store, StoreJob *job) {
    (void)job;
    database_of(store)->wants_snapshot = true;
}

static void queue_end_of_snapshot(Database *database) {
    if (database->has_snapshot) {
        pipeline_queue_kept(&database->pipeline, "COMMIT", WITH_NONE);
        database->has_snapshot = false;
    }
}

static void end_read(Store *store, StoreJob *job) {
    (void)job;
    Database *database = database_of(store);
    database->wants_snapshot = false;
    if (database->has_snapshot) {
        queue_end_of_snapshot(database);
        pipeline_run(&database->pipeline); // what was read stands, whatever becomes of this
    }
}

// Says whether a step that has just failed is worth another try. If not, it ends the job.
static bool may_retry(Database *database, StoreJob *job, int *tries, const char *deed) {
    bool may = ++*tries < TRIES_MAX && database->pipeline.fault == FAULT_PASSING && !database->has_snapshot;
    database->has_snapshot = false;
    if (!may) {
        report(&database->pipeline, job, deed);
    }
    return may;
}

typedef struct Reading {
    Database *database;
    StoreJob *job;
    QueryList list;
    int answered;
} Reading;

static void take_rows(void *context) {
    Reading *reading = context;
    int index = reading->answered++;
    reading->list.rows[index] = rows_take(reading->database, reading->job, reading->list.queries[index]->type);
}

static bool try_select(Database *database, StoreJob *job, QueryList list) {
    if (!connect_to_read(database)) {
        return false;
    }
    if (database->wants_snapshot && !database->has_snapshot) {
        pipeline_queue_kept(&database->pipeline, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", WITH_NONE);
    }
    for (int i = 0; i < list.count; i++) {
        rows_queue_select(database, list.queries[i], list.bindings);
    }
    if (!pipeline_run_reading(&database->pipeline, take_rows, &(Reading){database, job, list, 0})) {
        return false;
    }
    database->has_snapshot = database->wants_snapshot;
    return true;
}

static void select_each(Store *store, StoreJob *job, QueryList list) {
    Database *database = database_of(store);
    for (int tries = 0; job->outcome == STORE_OK; may_retry(database, job, &tries, "read")) {
        if (try_select(database, job, list)) {
            return;
        }
    }
    memset(list.rows, 0, (size_t)list.count * sizeof(Rows));
}

static Rows select_rows(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings) {
    Rows rows = {0};
    select_each(store, job, (QueryList){&query, 1, bindings, &rows});
    return rows;
}

static Claimed claim(Store *store, StoreJob *job, int64_t key, int64_t token) {
    Database *database = database_of(store);
    Pipeline *pipeline = &database->pipeline;
    queue_end_of_snapshot(database);
    for (int tries = 0; job->outcome == STORE_OK; may_retry(database, job, &tries, "write to")) {
        int64_t least = (database->writer ? database->writer : database)->batch;
        if (connect_to_read(database)) {
            pipeline_queue_kept(pipeline, "BEGIN", WITH_NONE);
            pipeline_queue_kept(
                pipeline, "SELECT holder, old_token FROM take_claim($1, $2, $3, $4)",
                WITH(cell_integer(store->lease.id), cell_integer(least), cell_integer(key), cell_integer(token)));
            pipeline_queue_kept(pipeline, "COMMIT", WITH_NONE);
        }
        if (pipeline_run(pipeline)) {
            return (Claimed){pipeline_cell(pipeline, 0, 0).number, pipeline_cell(pipeline, 0, 1).number};
        }
        pipeline->fault =
            pipeline->fault == FAULT_FENCED ? FAULT_PASSING : pipeline->fault; // connecting again says why
    }
    return (Claimed){0, -1};
}

static void expel(Store *store, StoreJob *job, ServerId server, int64_t batch) {
    Database *database = database_of(store);
    queue_end_of_snapshot(database);
    for (int tries = 0; job->outcome == STORE_OK; may_retry(database, job, &tries, "write to")) {
        if (connect_to_read(database) &&
            joining_expel(&database->pipeline, (Membership){.world = database->world, .server = server}, batch)) {
            return;
        }
    }
}

// A server that cannot say goodbye is expelled by the others, or by its own next start.
static void close_database(Store *store) {
    enum { LEAVING_MS = 1000 };
    Database *database = database_of(store);
    if (store->lease.id != 0 && !database->writer) {
        database->pipeline.patience_ms = LEAVING_MS;
        pipeline_ask(&database->pipeline, "DELETE FROM servers WHERE id = $1", WITH(cell_integer(store->lease.id)));
    }
    pipeline_close(&database->pipeline);
    rows_free(database);
    pthread_mutex_destroy(&database->lock);
    free(database->url);
    free(database);
}

static Store *open_reader(Store *store, Problem *problem);

static Database *create_database(const char *url) {
    static const StoreBackEnd back_end = {.commit = commit,
                                          .check = check,
                                          .begin_read = begin_read,
                                          .select = select_rows,
                                          .select_each = select_each,
                                          .end_read = end_read,
                                          .open_reader = open_reader,
                                          .tidy = tidy,
                                          .close = close_database,
                                          .claim = claim,
                                          .expel = expel};
    Database *database = NEW(Database);
    database->store.back_end = &back_end;
    database->url = memory_copy(url, (int)strlen(url) + 1, 1);
    database->pipeline.url = database->url;
    pthread_mutex_init(&database->lock, NULL);
    return database;
}

static Store *finish_opening(Database *database, bool is_open, Problem *problem) {
    if (is_open) {
        return &database->store;
    }
    pipeline_explain(&database->pipeline, problem);
    close_database(&database->store);
    return NULL;
}

static Store *open_reader(Store *store, Problem *problem) {
    const Database *writer = database_of(store);
    Database *reader = create_database(writer->url);
    reader->store.lease = store->lease;
    reader->world = writer->world;
    reader->writer = writer;
    pipeline_name_for(reader->pipeline.name, postgres_store_membership(store), "reads");
    return finish_opening(reader, connect_to_read(reader), problem);
}

Store *postgres_store_open(const Joining *joining, Problem *problem) {
    if (!libpq_load(problem)) {
        return NULL;
    }
    Database *database = create_database(joining->url);
    return finish_opening(database, pipeline_connect(&database->pipeline) && joining_run(database, joining), problem);
}

Store *postgres_store_open_to_read(const char *url, Problem *problem) {
    if (!libpq_load(problem)) {
        return NULL;
    }
    Database *database = create_database(url);
    Pipeline *pipeline = &database->pipeline;
    WorldFacts facts = {0};
    bool is_open = pipeline_connect(pipeline) && schema_read(pipeline, &facts) && schema_check_latest(pipeline, facts);
    database->world = facts.name;
    return finish_opening(database, is_open, problem);
}

bool postgres_store_would_open(const Joining *joining, bool *is_readable, Problem *problem) {
    if (!libpq_load(problem)) {
        return false;
    }
    Pipeline pipeline = {.url = joining->url};
    WorldFacts facts = {0};
    bool would_open =
        pipeline_connect(&pipeline) && schema_read(&pipeline, &facts) &&
        schema_check_same(&pipeline, facts, joining->former.world) &&
        (facts.format == 0 ? schema_check_empty(&pipeline) : preparing_check_species(&pipeline, joining->content));
    if (!would_open) {
        pipeline_explain(&pipeline, problem);
    }
    *is_readable = facts.format == schema_latest();
    pipeline_close(&pipeline);
    return would_open;
}

Membership postgres_store_membership(const Store *store) {
    const Database *database = (const Database *)store;
    return (Membership){database->world, store->lease.id, database->started_s};
}

void postgres_store_set_address(Store *store, const char *address) {
    Database *database = database_of(store);
    pthread_mutex_lock(&database->lock);
    text_copy(database->address.text, sizeof database->address.text, address);
    pthread_mutex_unlock(&database->lock);
}

bool postgres_store_replace_key(Store *store, Bytes key, Problem *problem) {
    Pipeline *pipeline = &database_of(store)->pipeline;
    return pipeline_ask(pipeline, "UPDATE world SET tls_key = $1::bytea", WITH(cell_blob(key))) ||
           FAIL(problem, "Cannot write the world's key to the database: %s.", pipeline->cause.text);
}

bool postgres_store_share_key(Store *store, Bytes offered, Buffer *key, Problem *problem) {
    Pipeline *pipeline = &database_of(store)->pipeline;
    if (offered.length > 0) {
        pipeline_queue(pipeline, "UPDATE world SET tls_key = coalesce(tls_key, $1::bytea)", WITH(cell_blob(offered)));
    }
    if (!pipeline_ask(pipeline, "SELECT tls_key FROM world", WITH_NONE)) {
        return FAIL(problem, "Cannot read the world's key from the database: %s.", pipeline->cause.text);
    }
    buffer_append(key, pipeline_cell(pipeline, 0, 0).bytes);
    return true;
}
