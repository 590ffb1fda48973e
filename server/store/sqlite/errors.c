// Tells a full disk from other failures, and reads single values.
#include "server/store/sqlite/database.h"

#include <errno.h>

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
bool database_is_full(sqlite3 *db, int code) {
    if (code != SQLITE_IOERR && code != SQLITE_CANTOPEN) {
        return code == SQLITE_FULL;
    }
    int cause = cause_of_failure(db);
    return cause == ENOSPC || cause == EDQUOT || cause == EFBIG || sqlite3_extended_errcode(db) == SQLITE_IOERR_SHMSIZE;
}

const char *database_error(sqlite3 *db) {
    return database_is_full(db, sqlite3_errcode(db)) ? "the disk is full" : sqlite3_errmsg(db);
}

int database_integer(sqlite3 *db, const char *sql, int64_t *value) {
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (code == SQLITE_OK) {
        *value = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int64(statement, 0) : 0;
        code = sqlite3_finalize(statement);
    }
    return code;
}
