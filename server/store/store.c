#include "server/store/database.h"

#include "common/base/memory.h"
#include "server/store/name_key.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>

enum { BUSY_WAIT_MS = 5000 }; // a host may be looking at the file with another program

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

// Ends a reading at the start. What is read there is everyone's, so damage to it cannot be set aside.
static bool finish_reading(StoreJob *job, Problem *problem) {
    const Damage *damage = job->damage;
    while (damage && damage->owner != 0) {
        damage = damage->next;
    }
    bool is_read = (job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text)) &&
                   (!damage || FAIL(problem, "The database is damaged: %s", damage->problem.text));
    store_job_free(job);
    return is_read;
}

// Leaves the zeroed record as it is when there is no such row.
static bool read_by_id(Store *store, Select select, int64_t id, void *record, Problem *problem) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    rows_read_one(store, job, select, (Bindings){.number = id}, record);
    return finish_reading(job, problem);
}

bool store_read_posts(Store *store, const Content *content, Post posts[static REGIONS_MAX], Problem *problem) {
    bool is_read = true;
    for (int i = 0; is_read && i < content->region_count; i++) {
        posts[i] = (Post){0};
        is_read = read_by_id(store, SELECT_POST, name_hash(content->regions[i].key), &posts[i], problem);
    }
    return is_read;
}

static void read_namesakes(Store *store, StoreJob *job, Door *door) {
    const Account *accounts = rows_read_all(store, job, SELECT_NAMESAKES, (Bindings){0}, &door->namesake_count);
    door->namesakes = memory_resize(NULL, (size_t)door->namesake_count + 1, sizeof(Namesake));
    for (int i = 0; i < door->namesake_count; i++) {
        door->namesakes[i].id = accounts[i].id;
        text_copy(door->namesakes[i].name.text, NAME_SIZE, accounts[i].name);
        name_key_make(&door->namesakes[i].name);
    }
}

bool store_read_door(Store *store, Door *door, Problem *problem) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    *door = (Door){0};
    rows_read_one(store, job, SELECT_SITE, (Bindings){0}, &door->site);
    const AddressBan *bans =
        rows_read_all(store, job, SELECT_ADDRESS_BANS, (Bindings){.number = ADDRESS_BANS_MAX}, &door->ban_count);
    const InvitationCode *codes =
        rows_read_all(store, job, SELECT_INVITATIONS, (Bindings){.number = INVITATIONS_MAX}, &door->invitation_count);
    door->bans = memory_copy(bans, door->ban_count, sizeof *bans);
    door->invitations = memory_copy(codes, door->invitation_count, sizeof *codes);
    read_namesakes(store, job, door);
    bool is_read = finish_reading(job, problem);
    if (!is_read) {
        door_free(door);
    }
    return is_read;
}

bool store_read_timed_fights(Store *store, TimedFight **fights, int *count, Problem *problem) {
    StoreJob *job = store_job_create(JOB_INQUIRE);
    const TimedFight *rows = rows_read_all(store, job, SELECT_TIMED_FIGHTS, (Bindings){0}, count);
    *fights = memory_copy(rows, *count, sizeof *rows);
    return finish_reading(job, problem);
}

// The secret is on the disk before anyone can be shown it.
static bool update_site(Store *store, const char *path, Problem *problem) {
    Site site = {0};
    if (!read_by_id(store, SELECT_SITE, 0, &site, problem)) {
        return false;
    }
    NameRecipe recipe = name_key_recipe();
    if (text_equal(site.name_recipe, recipe.text)) {
        return true;
    }
    if (site.join_secret[0] == '\0') {
        uint8_t drawn[JOIN_SECRET_LENGTH];
        randombytes_buf(drawn, sizeof drawn);
        site_set_secret(&site, drawn);
    }
    text_copy(site.name_recipe, sizeof site.name_recipe, recipe.text);
    return check_opening(store, accounts_remake_keys(store->db), path, problem) &&
           check_opening(store, row_put(store, RECORD_SITE, (RecordRef){.site = &site}), path, problem);
}

Store *store_open(const char *path, const Content *content, Tally *tally, Problem *problem) {
    // A larger cache gains a crowd little, and a longer log makes checkpoints that hold replies up. The log is cut back
    // to 8 MiB, twice its usual size, after a long reader has made it grow.
    static const char DURABLY[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                  "PRAGMA journal_size_limit = 8388608; BEGIN IMMEDIATE";
    char not_a_uri[PATH_MAX];
    text_format(not_a_uri, sizeof not_a_uri, "%s%s", strncmp(path, "file:", strlen("file:")) == 0 ? "./" : "", path);
    Store *store = NEW(Store);
    store->content = content;
    *tally = (Tally){0};
    int code =
        sqlite3_open_v2(not_a_uri, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    bool opened = check_opening(store, code, path, problem) &&
                  (sqlite3_db_readonly(store->db, "main") == 0 || FAIL(problem, "Cannot write to %s.", path)) &&
                  migrations_check(store->db, path, problem) &&
                  check_opening(store, run_sql(store, DURABLY), path, problem) &&
                  check_opening(store, migrations_apply(store->db), path, problem) &&
                  species_ledger_update(store->db, content, problem) &&
                  check_opening(store, rows_prepare(store), path, problem) && update_site(store, path, problem) &&
                  check_opening(store, run_sql(store, "COMMIT"), path, problem) &&
                  read_by_id(store, SELECT_TALLY, 0, tally, problem);
    if (!opened) {
        store_close(store);
        return NULL;
    }
    placement_note(store);
    sqlite3_busy_timeout(store->db, BUSY_WAIT_MS);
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

// A value out of range is written all the same: leaving a record out would tear the batch, and could lose a creature.
static void check_batch(StoreJob *job) {
    for (const Change *change = job->batch.puts; change; change = change->next) {
        const Table *table = &tables[change->kind];
        const Field *field = message_find_misfit((Message){table->type(), change->record.any});
        if (field) {
            Problem problem;
            problem_set(&problem, "in row %" PRId64 " of %s, '%s' was written out of its range.",
                        record_id(change->kind, change->record), table->name, field->name);
            store_job_note_damage(job, record_owner(change->kind, change->record), &problem);
        }
    }
}

static void check_placement(Store *store, StoreJob *job) {
    if (!placement_check(store, &job->problem)) {
        job->outcome = STORE_FAILED;
    }
}

static void commit(Store *store, StoreJob *job) {
    int code = store->is_displaced ? SQLITE_OK : write_batch(store, &job->batch);
    if (code == SQLITE_OK) {
        check_batch(job);
        check_placement(store, job);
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
    case JOB_CHECK: check_placement(store, job); break;
    }
}

bool store_empty_log(Store *store) {
    sqlite3_busy_timeout(store->db, 0);
    int code = sqlite3_wal_checkpoint_v2(store->db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(store->db, BUSY_WAIT_MS);
    return code == SQLITE_OK;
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
