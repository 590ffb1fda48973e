#include "server/store/sqlite/sqlite_store.h"

#include "common/base/memory.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/side_connection.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { BUSY_WAIT_MS = 5000 }; // a host may be looking at the file with another program

enum { CHECKPOINT_PAGES = 1000 };

static int run_sql(Database *database, const char *sql) {
    return sqlite3_exec(database->db, sql, NULL, NULL, NULL);
}

static bool check_opening(Database *database, int code, const char *path, Problem *problem) {
    return code == SQLITE_OK || FAIL(problem, "Cannot open %s: %s.", path, database_error(database->db));
}

static int write_batch(Database *database, const Batch *batch) {
    int code = run_sql(database, "BEGIN IMMEDIATE");
    for (const Change *change = batch->removals; change && code == SQLITE_OK; change = change->next) {
        code = rows_remove(database, change->record.type, change->removed_id);
    }
    for (const Change *change = batch->puts; change && code == SQLITE_OK; change = change->next) {
        code = rows_put(database, change->record);
    }
    for (Deletion *deletion = batch->deletions; deletion && code == SQLITE_OK; deletion = deletion->next) {
        code = deletion->set ? rows_amend(database, deletion->query, deletion->set, deletion->bindings)
                             : rows_delete(database, deletion->query, deletion->bindings);
        deletion->row_count = sqlite3_changes(database->db);
    }
    return code != SQLITE_OK ? code : run_sql(database, "COMMIT");
}

// As SQLite's own checkpoints, but this notes what a long read, such as a backup's, keeps in the log. All of that is
// moved in one go when the read ends, while commits wait.
static int after_commit(void *argument, sqlite3 *db, const char *name, int log_pages) {
    int moved = log_pages;
    if (log_pages >= CHECKPOINT_PAGES) {
        sqlite3_wal_checkpoint_v2(db, name, SQLITE_CHECKPOINT_PASSIVE, NULL, &moved);
    }
    database_of(argument)->log_pages_left = log_pages - moved;
    return SQLITE_OK;
}

static void check(Store *store, StoreJob *job) {
    if (!removed_files_check(database_of(store), &job->problem)) {
        job->outcome = STORE_FAILED;
    }
}

static void commit(Store *store, StoreJob *job) {
    Database *database = database_of(store);
    int code = database->was_removed ? SQLITE_OK : write_batch(database, &job->batch);
    if (code == SQLITE_OK) {
        job->is_congested = database->log_pages_left >= CHECKPOINT_PAGES;
        check(store, job);
        return;
    }
    job->outcome = database_is_full(database->db, code) ? STORE_FULL : STORE_FAILED;
    problem_set(&job->problem, "Cannot write to the database: %s.", sqlite3_errmsg(database->db));
    // Some failures end the transaction and others leave it open.
    if (!sqlite3_get_autocommit(database->db) && run_sql(database, "ROLLBACK") != SQLITE_OK) {
        job->outcome = STORE_FAILED;
    }
}

static void check_reading(Database *database, StoreJob *job, int code) {
    if (code != SQLITE_OK && job->outcome == STORE_OK) {
        job->outcome = STORE_FAILED;
        problem_set(&job->problem, "Cannot read the database: %s.", sqlite3_errmsg(database->db));
    }
}

static void begin_read(Store *store, StoreJob *job) {
    check_reading(database_of(store), job, run_sql(database_of(store), "BEGIN"));
}

static void end_read(Store *store, StoreJob *job) {
    if (!sqlite3_get_autocommit(database_of(store)->db)) {
        check_reading(database_of(store), job, run_sql(database_of(store), "ROLLBACK"));
    }
}

// Every commit empties a reader's cache, so a large one would only take memory.
static Store *open_reader(Store *store, Problem *problem) {
    const char *path = sqlite3_db_filename(database_of(store)->db, "main");
    Store *reader = sqlite_store_open_to_read(path, problem);
    if (reader &&
        !check_opening(database_of(reader), run_sql(database_of(reader), "PRAGMA cache_size = -128"), path, problem)) {
        store_close(reader);
        return NULL;
    }
    return reader;
}

static bool empty_log(Store *store) {
    sqlite3 *db = database_of(store)->db;
    sqlite3_busy_timeout(db, 0);
    int code = sqlite3_wal_checkpoint_v2(db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(db, BUSY_WAIT_MS);
    return code == SQLITE_OK;
}

static void close_database(Store *store) {
    Database *database = database_of(store);
    rows_forget_statements(database);
    sqlite3_close(database->db);
    buffer_free(&database->scratch);
    unpacker_free(&database->unpacker);
    free(database);
}

static Database *create_database(void) {
    static const StoreBackEnd back_end = {.commit = commit,
                                          .check = check,
                                          .select = rows_select,
                                          .tidy = empty_log,
                                          .close = close_database,
                                          .open_reader = open_reader,
                                          .begin_read = begin_read,
                                          .end_read = end_read};
    Database *database = NEW(Database);
    database->store.back_end = &back_end;
    return database;
}

Store *sqlite_store_open_to_read(const char *path, Problem *problem) {
    Database *database = create_database();
    if (!check_opening(database, side_connection_open_to_read(path, &database->db), path, problem)) {
        close_database(&database->store);
        return NULL;
    }
    return &database->store;
}

// Counting its memory would make every thread take one lock for each allocation.
void sqlite_store_set_up_library(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

Store *sqlite_store_open(const char *path, const Content *content, Problem *problem) {
    // The cache and the log keep SQLite's default sizes: a larger cache gains little, and a longer log makes slow
    // checkpoints that delay replies. A log that grew during a long read is cut back only to 64 MiB, since cutting
    // it delays them too.
    static const char DURABLY[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                  "PRAGMA journal_size_limit = 67108864; BEGIN IMMEDIATE";
    char not_a_uri[PATH_MAX];
    text_format(not_a_uri, sizeof not_a_uri, "%s%s", strncmp(path, "file:", strlen("file:")) == 0 ? "./" : "", path);
    Database *database = create_database();
    int code = sqlite3_open_v2(not_a_uri, &database->db,
                               SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3 *db = database->db;
    bool opened =
        check_opening(database, code, path, problem) &&
        (sqlite3_db_readonly(db, "main") == 0 || FAIL(problem, "Cannot write to %s.", path)) &&
        migrations_check(db, path, problem) && check_opening(database, run_sql(database, DURABLY), path, problem) &&
        check_opening(database, migrations_apply(db), path, problem) && species_ledger_update(db, content, problem) &&
        check_opening(database, accounts_prepare(db), path, problem) &&
        check_opening(database, run_sql(database, "COMMIT"), path, problem);
    if (!opened) {
        close_database(&database->store);
        return NULL;
    }
    removed_files_watch(database);
    sqlite3_wal_hook(db, after_commit, database);
    sqlite3_busy_timeout(db, BUSY_WAIT_MS);
    return &database->store;
}

bool sqlite_store_is_durable(Store *store) {
    enum { SYNCHRONOUS_FULL = 2 };
    int64_t synchronous = 0;
    int64_t is_wal = 0;
    database_integer(database_of(store)->db, "PRAGMA synchronous", &synchronous);
    database_integer(database_of(store)->db, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", &is_wal);
    return synchronous == SYNCHRONOUS_FULL && is_wal;
}

void sqlite_store_pretend_full(Store *store, bool is_full) {
    // SQLite raises a limit that is too low to the present size.
    run_sql(database_of(store), is_full ? "PRAGMA max_page_count = 1" : "PRAGMA max_page_count = 1073741823");
}
