// Backups. One is a single file, private to its owner: a consistent copy of the database, with the settings, the rest
// of the data folder (key and added content) and a checksum in tables of its own. That rest is at most 10,000 files and
// 256 MiB, and leaves out files whose names end in .backup.
#pragma once

#include "common/base/buffer.h"
#include "server/folder/data_folder.h"
#include "server/store/sqlite/archive.h"

#define BACKUP_ENDING ".backup"
#define SCHEDULED_PREFIX "scheduled-"

typedef struct BackupSource {
    const char *data;
    Bytes settings;        // those in effect, as a file; the backup holds them as CONFIG_FILE
    const char *store_url; // for a folder that has a world, which is backed up as a SQLite game
} BackupSource;

// Each only reads the game, so it is safe on any thread or in another process while the server runs. A file appears
// under its name only when it is verified and synced, and an existing one is never replaced.
bool backup_make(BackupSource source, const char *file, Problem *problem);

// Makes one in BACKUPS_FOLDER, named by the prefix and the time.
bool backup_make_automatic(BackupSource source, const char *prefix, int64_t time_s, Path *made, Problem *problem);

// Makes one there if opening the database would migrate it, and otherwise leaves `made` empty.
bool backup_before_migration(BackupSource source, Path *made, Problem *problem);

// Records that a backup outside the schedule has just been made, so that it counts as the last good one.
void backup_note_made(const char *data);

// Removes what a killed server left of those in BACKUPS_FOLDER. The caller holds the folder's lock.
void backup_discard_partials(const char *data);

// Opens a backup if `restore` would take it: it is whole, and all its files have a place in a data folder.
Archive *backup_open(const char *file, Problem *problem);
bool backup_verify(const char *file, Problem *problem);

// Whether a file is named as a backup is, and as one that the server made by itself.
bool backup_is_named(const char *name);
bool backup_is_automatic(const char *name);
