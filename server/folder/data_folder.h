// The names of a data folder's entries, and helpers for paths and folders.
#pragma once

#include "proto/folder/reading.h"
#include "proto/net/paths.h"

#include <stdint.h>

#define CONFIG_FILE "lanternwild.ini" // read when there is no --config
#define KEY_FILE "server.key"
#define WELCOME_FILE "welcome.txt"
#define LOCK_FILE "lock"
#define INVENTORY_FILE "inventory"
#define WORLD_FILE "world"      // there in place of the database, when the game is in PostgreSQL
#define PASSWORD_FILE ".pgpass" // libpq's, if this folder is the server's home
#define BACKUPS_FOLDER "backups"

// What the server remembers from one run to the next. It is in no backup, and a restore sets it aside.
#define LAST_RUN_FOLDER "last-run"
#define LAST_BACKUP_MARKER LAST_RUN_FOLDER "/backup-made"             // its time is that of the last unscheduled one
#define FAILED_BACKUP_MARKER LAST_RUN_FOLDER "/backup-failed"         // exists if the last scheduled one failed
#define RESTORED_SETTINGS_MARKER LAST_RUN_FOLDER "/settings-restored" // CONFIG_FILE came from a backup

#define PARTIAL_MARK ".partial-"            // in the name of a file that is still being written
#define KEPT_PREFIX "replaced-"             // a folder of what a restore replaced
#define RESTORE_STAGE "restore.partial"     // where a restore unpacks
#define RESTORE_MARKER "restore.unfinished" // exists while the folder is part old and part new
#define STAMP_FORMAT "%Y%m%d-%H%M%S"        // in UTC, so that names sort by age

typedef struct NameStamp {
    char text[32];
} NameStamp;

NameStamp stamp_of(int64_t time_s);

// For a name at the top of the folder: whether it stays with the machine, so is neither backed up nor replaced.
bool data_entry_stays(const char *name);

Path folder_of(const char *file);

bool path_is_same_file(const char *first, const char *second);

// Flushes a file, or a folder's list of names, to the disk.
bool path_sync(const char *path, Problem *problem);
