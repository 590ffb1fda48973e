// The inside of a backup: a copy of the database, with other files and a checksum in two more tables. An Archive has
// connections of its own, and only reads the database that it copies, so the server can go on writing to that.
#pragma once

#include "common/base/buffer.h"
#include "common/base/problem.h"

typedef struct Archive Archive;

// Copies the database, as of one moment, into `file`, which must be empty. Messages call that file `name`, which is
// borrowed. NULL on failure. The caller must sync the finished file, and remove what a failure leaves.
Archive *archive_create(const char *database, const char *file, const char *name, Problem *problem);

// A second file with the same path replaces the first.
bool archive_add(Archive *archive, const char *path, Bytes contents, Problem *problem);
bool archive_seal(Archive *archive, Problem *problem);

// Opens a backup to read, if it is ours, whole, unchanged and not from a newer version. `file` is borrowed.
Archive *archive_open(const char *file, Problem *problem);

// Stops at the first file for which `visit` is false. The paths are as stored, so the visitor must check them.
typedef bool ArchiveVisitor(const void *context, const char *path, Bytes contents, Problem *problem);
bool archive_visit(Archive *archive, ArchiveVisitor *visit, const void *context, Problem *problem);

// Writes the database alone to a new file.
bool archive_extract(Archive *archive, const char *database, Problem *problem);

// A quick look, which verifies nothing.
bool archive_holds(const char *file, const char *path);

void archive_close(Archive *archive);
