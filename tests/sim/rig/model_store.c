#include "tests/sim/rig/model_store.h"

#include "server/store/sqlite/sqlite_store.h"
#include "tests/stored/shared_tables.h"
#include "tests/support/test.h"

#include <inttypes.h>
#include <unistd.h>

enum { PATH_SIZE = 128, SQL_TEXT_SIZE = 1024 };

typedef struct ModelStore {
    Store store;
    ModelDatabase *database;
    const StoreJob *in_doubt; // committed, though its server has not heard so
} ModelStore;

static void path_of(const ModelDatabase *database, const char *ending, char path[static PATH_SIZE]) {
    text_format(path, PATH_SIZE, "%s/" DATABASE_FILE "%s", database->folder, ending);
}

void model_database_open(ModelDatabase *database, const Content *content) {
    char path[PATH_SIZE];
    text_format(database->folder, sizeof database->folder, "%s/lanternwild-world-XXXXXX",
                access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    assert_non_null(mkdtemp(database->folder));
    path_of(database, "", path);
    database->disk = sqlite_store_open(path, content, &(Problem){""});
    assert_non_null(database->disk);
    assert_int_equal(sqlite3_open(path, &database->side), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database->side, SHARED_TABLES_SQL, NULL, NULL, NULL), SQLITE_OK);
}

void model_database_close(ModelDatabase *database) {
    char path[PATH_SIZE];
    sqlite3_close(database->side);
    store_close(database->disk);
    path_of(database, "", path);
    unlink(path);
    rmdir(database->folder);
}

int64_t model_database_ask(const ModelDatabase *database, const char *format, ...) {
    char sql[SQL_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    text_format_list(sql, sizeof sql, format, values);
    va_end(values);
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database->side, sql, -1, &statement, NULL);
    int64_t answer = statement && sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
    if (!statement || sqlite3_finalize(statement) != SQLITE_OK) {
        fail_msg("%s: %s", sql, sqlite3_errmsg(database->side));
    }
    return answer;
}

static ModelDatabase *database_of(const Store *store) {
    return ((const ModelStore *)store)->database;
}

bool model_store_has_lease(const Store *store) {
    return model_database_ask(database_of(store), "SELECT 1 FROM servers WHERE id = %" PRId64, store->lease.id) != 0;
}

static bool pass_fence(const Store *store, StoreJob *job) {
    if (!database_of(store)->has_no_fence && !model_store_has_lease(store)) {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "This server has been expelled.");
    }
    return job->outcome == STORE_OK;
}

static void commit(Store *store, StoreJob *job) {
    ModelStore *model = (ModelStore *)store;
    Store *disk = model->database->disk;
    if (pass_fence(store, job) && model->in_doubt != job) {
        model_database_ask(model->database, "UPDATE servers SET batch = batch + 1 WHERE id = %" PRId64,
                           store->lease.id);
        disk->back_end->commit(disk, job);
    }
    model->in_doubt = NULL;
}

void model_store_commit_unheard(Store *store, StoreJob *job) {
    store_run(store, job);
    if (job->outcome == STORE_OK) {
        ((ModelStore *)store)->in_doubt = job;
        job->outcome = STORE_AWAY;
    }
}

static Rows select_rows(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings) {
    Store *disk = database_of(store)->disk;
    return job->outcome == STORE_OK ? disk->back_end->select(disk, job, query, bindings) : (Rows){0};
}

static Claimed claim(Store *store, StoreJob *job, int64_t key, int64_t token) {
    const ModelDatabase *database = database_of(store);
    if (!pass_fence(store, job)) {
        return (Claimed){0, -1};
    }
    ServerId holder = model_database_ask(
        database, "SELECT server FROM claims WHERE id = %" PRId64 " AND server IN (SELECT id FROM servers)", key);
    if (holder != 0 && holder != store->lease.id) {
        return (Claimed){holder, -1};
    }
    int64_t old_token =
        holder != 0 ? model_database_ask(database, "SELECT token FROM claims WHERE id = %" PRId64, key) : -1;
    model_database_ask(database, "REPLACE INTO claims VALUES (%" PRId64 ", %" PRId64 ", %" PRId64 ")", key,
                       store->lease.id, token);
    return (Claimed){store->lease.id, old_token};
}

static void expel(Store *store, StoreJob *job, ServerId server, int64_t batch) {
    (void)job;
    model_database_ask(database_of(store), "DELETE FROM servers WHERE id = %" PRId64 " AND batch = %" PRId64, server,
                       batch);
}

static void do_nothing(Store *store, StoreJob *job) {
    (void)store;
    (void)job;
}

static void close_store(Store *store) {
    free(store);
}

Store *model_store_join(ModelDatabase *database, const char *address) {
    static const StoreBackEnd back_end = {.commit = commit,
                                          .check = do_nothing,
                                          .select = select_rows,
                                          .close = close_store,
                                          .begin_read = do_nothing,
                                          .end_read = do_nothing,
                                          .claim = claim,
                                          .expel = expel};
    Lease lease = {.id = ++database->last_server};
    while (model_database_ask(database, "SELECT 1 FROM servers WHERE slot = %d", lease.slot) != 0) {
        lease.slot++;
    }
    assert_true(lease.slot < SERVERS_MAX);
    model_database_ask(database, "INSERT INTO servers (id, slot, address, batch) VALUES (%" PRId64 ", %d, '%s', 0)",
                       lease.id, lease.slot, address);
    ModelStore *model = NEW(ModelStore);
    *model = (ModelStore){.store = {&back_end, lease}, .database = database};
    return &model->store;
}

void model_store_leave(Store *store) {
    model_database_ask(database_of(store), "DELETE FROM servers WHERE id = %" PRId64, store->lease.id);
}
