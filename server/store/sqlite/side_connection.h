// Private to this folder: connections other than the Store's own, for backups and checks. Each open returns SQLite's
// result code, and *db is to be closed even after a failure.
#pragma once

#include <limits.h>
#include <sqlite3.h>

typedef struct SqlitePath {
    char text[PATH_MAX + 2];
} SqlitePath;

// SQLite takes a name that begins "file:" for a URI, and ":memory:" for no file at all. This one always means the file.
SqlitePath sqlite_path_of(const char *path);

int side_connection_open(const char *path, int mode, sqlite3 **db);

// For a game's database, whether or not its server runs, and on a full disk too.
int side_connection_open_to_read(const char *database, sqlite3 **db);
