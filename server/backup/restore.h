// Puts something else in the place of a data folder's game or key. Nothing is deleted: what is replaced is moved into a
// new folder, whose path is put in `kept`, which stays empty if there was nothing. The caller holds the folder's lock.
#pragma once

#include "common/base/buffer.h"
#include "proto/net/paths.h"

// Verifies the backup, then unpacks it. If it holds no key, the folder keeps the one that it has.
bool restore_backup(const char *file, const char *data, Path *kept, Problem *problem);

// Takes only the key from a backup, and leaves the game as it is.
bool restore_key(const char *file, const char *data, Path *kept, Problem *problem);

// Each lets the next start make a new one. The old game's backups go where the schedule does not prune them, and a line
// of `report` says where.
bool set_game_aside(const char *data, Path *kept, Buffer *report, Problem *problem);
bool set_key_aside(const char *data, Path *kept, Problem *problem);

// Moves the entries that are wanted, and syncs. `kept` is made only if it is empty.
bool set_aside(const char *data, bool (*is_wanted)(const char *name), Path *kept, Problem *problem);

// Removes what a restore had unpacked when it was killed.
void restore_discard_partial(const char *data);
