#include "server/store/sqlite/side_connection.h"

#include "common/base/text.h"

enum { BUSY_MS = 5000 };

SqlitePath sqlite_path_of(const char *path) {
    SqlitePath plain;
    text_format(plain.text, sizeof plain.text, "%s%s", path[0] == '/' ? "" : "./", path);
    return plain;
}

int side_connection_open(const char *path, int mode, sqlite3 **db) {
    int code = sqlite3_open_v2(sqlite_path_of(path).text, db, mode | SQLITE_OPEN_NOMUTEX, NULL);
    return code != SQLITE_OK ? code : sqlite3_busy_timeout(*db, BUSY_MS);
}

// If no server runs and the disk is full, the log's shared index cannot be made. Exclusive locking works without it.
int side_connection_open_to_read(const char *database, sqlite3 **db) {
    int code = side_connection_open(database, SQLITE_OPEN_READONLY, db);
    code = code != SQLITE_OK ? code : sqlite3_exec(*db, "PRAGMA schema_version", NULL, NULL, NULL);
    if (code == SQLITE_OK || sqlite3_extended_errcode(*db) != SQLITE_IOERR_SHMSIZE) {
        return code;
    }
    sqlite3_close(*db);
    code = side_connection_open(database, SQLITE_OPEN_READWRITE, db);
    return code != SQLITE_OK ? code : sqlite3_exec(*db, "PRAGMA locking_mode = EXCLUSIVE", NULL, NULL, NULL);
}
