// Backups. One is a single file, private to its owner: a consistent copy of the database, with the rest of the
// data folder (key, configuration and added content) and a checksum in tables of its own. That rest is at most 10,000
// files and 256 MiB, and leaves out files whose names end in .backup.
#pragma once

#include "server/io/options.h"

#include <stdint.h>

#define BACKUPS_FOLDER "backups"
#define CONFIG_FILE "lanternwild.ini" // in the data folder; read when there is no --config
#define KEY_FILE "server.key"

typedef struct BackupSource {
    const char *data;
    const char *config; // the file in use, or NULL
} BackupSource;

// Each only reads the data folder, so it is safe on any thread or in another process while the server runs. A file
// appears under its name only when it is whole and synced, and an existing one is never replaced.
bool backup_make(BackupSource source, const char *file, Problem *problem);

// Makes one in BACKUPS_FOLDER if the newest scheduled one there is `every_s` old, then keeps the newest `keep`.
// `made` is left empty when none was due.
bool backup_if_due(BackupSource source, int64_t now_s, int64_t every_s, int keep, Path *made, Problem *problem);

// Makes one in BACKUPS_FOLDER if opening the database would migrate it. The caller holds the folder's lock.
// It fails after an interrupted restore, so call it at every start, before anything else is opened.
bool backup_before_migration(BackupSource source, Path *made, Problem *problem);

// Verifies the backup, moves what the data folder holds into `kept`, then unpacks. The caller holds the folder's lock.
// `kept` is left empty when there was nothing to replace.
bool backup_restore(const char *file, const char *data, Path *kept, Problem *problem);
