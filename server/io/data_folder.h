// What making and restoring a backup share: which of a data folder's files are the game's, and careful ways with them.
#pragma once

#include "proto/net/paths.h"

#include <stdint.h>

#define KEPT_PREFIX "replaced-"             // a folder of what a restore replaced
#define RESTORE_STAGE "restore.partial"     // where a restore unpacks
#define RESTORE_MARKER "restore.unfinished" // exists while the folder is part old and part new
#define STAMP_FORMAT "%Y%m%d-%H%M%S"        // in UTC, so that names sort by age

typedef struct Stamp {
    char text[32];
} Stamp;

Stamp stamp_of(int64_t time_s);

// For a name at the top of the folder: whether it stays with the machine, so is neither backed up nor replaced.
bool data_entry_stays(const char *name);

// Calls `visit` with each name in the folder, in order, until that is false. The visitor may add and remove entries.
typedef bool EntryVisitor(void *context, const char *name, Problem *problem);
bool folder_visit(const char *folder, EntryVisitor *visit, void *context, Problem *problem);

Path folder_of(const char *file);
bool path_is_same_file(const char *first, const char *second);

// Flushes a file, or a folder's list of names, to the disk.
bool path_sync(const char *path, Problem *problem);

// Sets the problem to "Cannot VERB PATH" with errno's reason, and returns false.
bool path_failure(const char *verb, const char *path, Problem *problem);
