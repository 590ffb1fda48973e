#include "server/store/database.h"

#include "common/base/memory.h"

#include <errno.h>

static int run_sql(Store *store, const char *sql) {
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL);
}

// sqlite3_system_errno misses a write that fails within COMMIT, but the log's file remembers it.
static int cause_of_failure(sqlite3 *db) {
    int cause = sqlite3_system_errno(db);
    sqlite3_file *log = NULL;
    if (sqlite3_extended_errcode(db) == SQLITE_IOERR_WRITE &&
        sqlite3_file_control(db, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&log) == SQLITE_OK && log &&
        log->pMethods) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    }
    return cause;
}

// Over a quota or a file size limit, or when the log's index cannot grow, SQLite reports an I/O error instead.
static bool means_full(sqlite3 *db, int code) {
    if (code != SQLITE_IOERR && code != SQLITE_CANTOPEN) {
        return code == SQLITE_FULL;
    }
    int cause = cause_of_failure(db);
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG || sqlite3_extended_errcode(db) == SQLITE_IOERR_SHMSIZE;
}

const char *database_error(sqlite3 *db) {
    return means_full(db, sqlite3_errcode(db)) ? "the disk is full" : sqlite3_errmsg(db);
}

static bool check_opening(Store *store, int code, const char *path, Problem *problem) {
    return code == SQLITE_OK || FAIL(problem, "Cannot open %s: %s.", path, database_error(store->db));
}

// Leaves the zeroed record as it is when there is no such row.
static bool read_by_id(Store *store, Select select, int64_t id, void *record, Problem *problem) {
    rows_begin(store, select, id, NULL);
    int code = rows_next(store, select, record, (Decoding){.problem = problem});
    rows_end(store, select);
    return code == SQLITE_ROW || code == SQLITE_DONE;
}

static bool read_tally(Store *store, Tally *tally, Problem *problem) {
    *tally = (Tally){0};
    return read_by_id(store, SELECT_TALLY, 0, tally, problem);
}

bool store_read_posts(Store *store, const Content *content, Post posts[static REGIONS_MAX], Problem *problem) {
    bool is_read = true;
    for (int i = 0; is_read && i < content->region_count; i++) {
        posts[i] = (Post){0};
        is_read = read_by_id(store, SELECT_POST, name_hash(content->regions[i].key), &posts[i], problem);
    }
    return is_read;
}

bool store_read_door(Store *store, Door *door, Problem *problem) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    const AddressBan *bans = rows_read_all(store, job, SELECT_ADDRESS_BANS, ADDRESS_BANS_MAX, &door->ban_count);
    const InvitationCode *codes =
        rows_read_all(store, job, SELECT_INVITATIONS, INVITATIONS_MAX, &door->invitation_count);
    bool is_read = job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text);
    door->bans = is_read ? memory_copy(bans, door->ban_count, sizeof *bans) : NULL;
    door->invitations = is_read ? memory_copy(codes, door->invitation_count, sizeof *codes) : NULL;
    store_job_free(job);
    return is_read;
}

bool store_read_timed_fights(Store *store, TimedFight **fights, int *count, Problem *problem) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    const TimedFight *rows = rows_read_all(store, job, SELECT_TIMED_FIGHTS, 0, count);
    bool is_read = job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text);
    *fights = is_read ? memory_copy(rows, *count, sizeof *rows) : NULL;
    store_job_free(job);
    return is_read;
}

Store *store_open(const char *path, const Content *content, Tally *tally, Problem *problem) {
    // A larger cache gains a crowd little, and a longer log makes checkpoints that hold replies up.
    static const char DURABLY[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE";
    Store *store = NEW(Store);
    int code =
        sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    bool opened = check_opening(store, code, path, problem) &&
                  (sqlite3_db_readonly(store->db, "main") == 0 || FAIL(problem, "Cannot write to %s.", path)) &&
                  migrations_check(store->db, path, problem) &&
                  check_opening(store, run_sql(store, DURABLY), path, problem) &&
                  check_opening(store, migrations_apply(store->db), path, problem) &&
                  species_ledger_update(store->db, content, problem) &&
                  check_opening(store, run_sql(store, "COMMIT"), path, problem) &&
                  check_opening(store, rows_prepare(store), path, problem) && read_tally(store, tally, problem);
    if (!opened) {
        store_close(store);
        return NULL;
    }
    sqlite3_busy_timeout(store->db, 5000); // a host may be looking at the file with another program
    return store;
}

void store_close(Store *store) {
    if (!store) {
        return;
    }
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        sqlite3_finalize(store->puts[kind]);
        sqlite3_finalize(store->removals[kind]);
    }
    for (Select select = 0; select < SELECT_COUNT; select++) {
        sqlite3_finalize(store->selects[select]);
    }
    sqlite3_close(store->db);
    buffer_free(&store->scratch);
    unpacker_free(&store->unpacker);
    free(store);
}

static int write_batch(Store *store, const Batch *batch) {
    int code = run_sql(store, "BEGIN IMMEDIATE");
    for (const Change *change = batch->removals; change && code == SQLITE_OK; change = change->next) {
        code = row_remove(store, change->kind, change->removed_id);
    }
    for (const Change *change = batch->puts; change && code == SQLITE_OK; change = change->next) {
        code = row_put(store, change->kind, change->record);
    }
    for (const Change *change = batch->erasures; change && code == SQLITE_OK; change = change->next) {
        code = sweep_erase_account(store, change->removed_id);
    }
    if (code == SQLITE_OK && batch->sweep.now_s != 0) {
        code = sweep_run(store, &batch->sweep);
    }
    return code != SQLITE_OK ? code : run_sql(store, "COMMIT");
}

static void commit(Store *store, StoreJob *job) {
    int code = write_batch(store, &job->batch);
    if (code == SQLITE_OK) {
        return;
    }
    job->outcome = means_full(store->db, code) ? STORE_FULL : STORE_FAILED;
    problem_set(&job->problem, "Cannot write to the database: %s.", sqlite3_errmsg(store->db));
    // Some failures end the transaction and others leave it open.
    if (!sqlite3_get_autocommit(store->db) && run_sql(store, "ROLLBACK") != SQLITE_OK) {
        job->outcome = STORE_FAILED;
    }
}

void store_run(Store *store, StoreJob *job) {
    job->outcome = STORE_OK;
    switch (job->kind) {
    case JOB_COMMIT: commit(store, job); break;
    case JOB_LOAD: load_players(store, job); break;
    case JOB_INQUIRE: inquire(store, job); break;
    }
}

bool store_is_durable(Store *store) {
    enum { SYNCHRONOUS_FULL = 2 };
    int64_t synchronous = 0;
    int64_t is_wal = 0;
    database_integer(store->db, "PRAGMA synchronous", &synchronous);
    database_integer(store->db, "SELECT journal_mode = 'wal' FROM pragma_journal_mode", &is_wal);
    return synchronous == SYNCHRONOUS_FULL && is_wal;
}

void store_pretend_full(Store *store, bool is_full) {
    // SQLite raises a limit that is too low to the present size.
    run_sql(store, is_full ? "PRAGMA max_page_count = 1" : "PRAGMA max_page_count = 1073741823");
}
