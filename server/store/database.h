// Private to store/: the open database, and rows moved to and from records by their field tables.
#pragma once

#include "proto/frame.h"
#include "server/store/store.h"
#include "server/store/tables.h"

#include <limits.h>
#include <sqlite3.h>

typedef enum Select {
    SELECT_ACCOUNT_BY_ID = LOOKUP_ID,
    SELECT_ACCOUNT_BY_NAME = LOOKUP_NAME,
    SELECT_RECEIPT,
    SELECT_TRAINER,
    SELECT_CREATURES,
    SELECT_FIGHT,
    SELECT_TIMED_FIGHTS,
    SELECT_TALLY,
    SELECT_POST,
    SELECT_STANDINGS,
    SELECT_TRADES,
    SELECT_CONTACTS,
    SELECT_BATTLE_LEADERS,
    SELECT_DUEL_LEADERS,
    SELECT_BESTIARY_LEADERS,
    SELECT_SAMPLE,
    SELECT_REPLAY,
    SELECT_REPLAYS,
    SELECT_OPEN_REPLAYS,
    SELECT_FRAME,
    SELECT_LIKENESS,
    SELECT_LOCAL_ACCOUNTS,
    SELECT_REPORTS,
    SELECT_AUDIT,
    SELECT_ADDRESS_BANS,
    SELECT_INVITATIONS,
    SELECT_NAMESAKES,
    SELECT_SITE,
    SELECT_COUNT
} Select;

typedef struct FileIdentity {
    uint64_t device;
    uint64_t inode;
} FileIdentity;

struct Store {
    sqlite3 *db;
    const Content *content;
    FileIdentity database_file;
    FileIdentity log_file;
    bool is_displaced;
    Problem displacement;
    sqlite3_stmt *puts[RECORD_KIND_COUNT];
    sqlite3_stmt *removals[RECORD_KIND_COUNT];
    sqlite3_stmt *selects[SELECT_COUNT];
    Buffer scratch;
    Unpacker unpacker;
};

// The functions that return an int return SQLite's result code.
int rows_prepare(Store *store);
int row_put(Store *store, RecordKind kind, RecordRef record);
int row_remove(Store *store, RecordKind kind, int64_t id);

// The values of a select's parameters ?1, ?2 and ?3. It takes as many as it has.
typedef struct Bindings {
    int64_t number;
    const char *text;
    const char *other_text;
} Bindings;

// The first column of a statement's first row.
int database_integer(sqlite3 *db, const char *sql, int64_t *value);

// Why the last call failed, for the end of a sentence.
const char *database_error(sqlite3 *db);

// Checks that the database is ours and not too new, before anything is written to it.
bool migrations_check(sqlite3 *db, const char *path, Problem *problem);
int migrations_apply(sqlite3 *db);
int migrations_latest(void);

// Checks that no owned species has gone or lost its number, then records the numbers in use.
bool species_ledger_update(sqlite3 *db, const Content *content, Problem *problem);

void load_players(Store *store, StoreJob *job);
void inquire(Store *store, StoreJob *job);
int sweep_run(Store *store, const Sweep *sweep);
int sweep_erase_account(Store *store, PlayerId id);

int accounts_remake_keys(sqlite3 *db);

// The first notes which files are open. Once they are not the ones at the database's path, the second fails for good.
void placement_note(Store *store);
bool placement_check(Store *store, Problem *problem);

// These read for a job, and fail it on an error. A damaged row is left out, and noted in the job. The first fills in a
// record that the caller has cleared, which is of no use if it gives false. The second puts the records in the job's
// arena.
bool rows_read_one(Store *store, StoreJob *job, Select select, Bindings bindings, void *record);
void *rows_read_all(Store *store, StoreJob *job, Select select, Bindings bindings, int *count);
