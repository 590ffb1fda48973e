// Private to this folder: the open database, and what its parts do for one another. The functions that return an int
// return SQLite's result code.
#pragma once

#include "server/store/cells.h"
#include "server/store/store.h"

#include <sqlite3.h>
#include <uthash.h>

typedef struct FileIdentity {
    uint64_t device;
    uint64_t inode;
} FileIdentity;

typedef enum Verb { VERB_PUT, VERB_REMOVE, VERB_SELECT, VERB_DELETE, VERB_AMEND, VERB_COUNT } Verb;

// Prepared when first needed, and kept under the address of its RecordType or RecordQuery.
typedef struct Statements {
    const void *subject;
    sqlite3_stmt *by_verb[VERB_COUNT];
    UT_hash_handle hh;
} Statements;

typedef struct Database {
    Store store;
    sqlite3 *db;
    Statements *statements;
    FileIdentity database_file;
    FileIdentity log_file;
    int log_pages_left; // that the last commit's checkpoint could not move, because of a reader
    bool was_removed;
    Problem removal;
    Buffer scratch;
    Unpacker unpacker;
} Database;

static inline Database *database_of(Store *store) {
    return (Database *)store;
}

int rows_put(Database *database, Record record);
int rows_remove(Database *database, const RecordType *type, int64_t id);
int rows_amend(Database *database, const RecordQuery *query, const char *set, Bindings bindings);
int rows_delete(Database *database, const RecordQuery *query, Bindings bindings);
Rows rows_select(Store *store, StoreJob *job, const RecordQuery *query, Bindings bindings);
void rows_forget_statements(Database *database);

// A cell's text must last until the statement has run. One that is read lasts until its statement next steps.
int database_bind(sqlite3_stmt *statement, int index, Cell cell);
Cell database_cell(sqlite3_stmt *statement, int index);

bool database_is_full(sqlite3 *db, int code);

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

// Gives a new database its join secret, and makes the accounts' name keys afresh if their recipe has changed.
int accounts_prepare(sqlite3 *db);

// The first notes which files are open. Once they are not the ones at the database's path, the second saves a copy of
// the game, and fails from then on.
void removed_files_watch(Database *database);
bool removed_files_check(Database *database, Problem *problem);
