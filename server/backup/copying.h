// Copies a whole game between SQLite and PostgreSQL, and checks every value of the copy.
#pragma once

#include "common/base/buffer.h"
#include "proto/net/paths.h"

// Each is for a stopped server, whose folder's lock the caller holds. The game that was copied is left whole: the
// folder's is moved into a new folder, whose path is put in `kept`, and a world stays in its database. A line of
// `report` says what was done.
bool copy_to_postgres(const char *data, const char *url, Path *kept, Buffer *report, Problem *problem);
bool copy_to_sqlite(const char *data, const char *url, Path *kept, Buffer *report, Problem *problem);

// Makes a new SQLite file of one moment of the folder's world, whose servers may be running. It is not synced, and
// the caller removes what a failure leaves.
bool copy_snapshot(const char *data, const char *url, const char *file, Problem *problem);
