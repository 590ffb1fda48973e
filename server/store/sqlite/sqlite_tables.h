// A SQLite game's rows, for copying (see ../tables.h). Each opening gives the layout of the latest format, which lasts
// as long as the Tables, and NULL on failure. `path` is borrowed.
//
// A backup of a world may also have `letters` (see ../sharing.h). Nothing here acts on them, and they go along when the
// game is next copied into PostgreSQL.
#pragma once

#include "server/store/tables.h"

// The database must be in the latest format.
Tables *sqlite_tables_open(const char *path, Layout *layout, Problem *problem);

// Makes a database with no rows, in an empty file. Nothing here syncs it, or removes what a failure leaves.
Tables *sqlite_tables_create(const char *path, bool has_letters, Layout *layout, Problem *problem);
