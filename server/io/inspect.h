// What a start needs of its data folder and its machine, checked without changing either, so also beside a running
// server. A start makes some of these checks first, and meets the rest as it goes.
#pragma once

#include "server/backup/inventory.h"
#include "server/config/options.h"

// That no restore is half done and nothing is lost. `was_used` is as in FolderLock.
bool inspect_files(const char *data, const Settings *settings, bool was_used, Inventory *inventory, Problem *problem);

// That the key and any certificate can be opened without waiting.
bool inspect_identity_files(const Options *options, const Settings *settings, Problem *problem);

// Reads the whole database. With `is_quick`, it does not compare the indexes with their tables.
bool inspect_for_damage(const char *data, bool is_quick, Problem *problem);

// The files, the added content, and the database: its structure, its indexes and the rows that a start reads.
bool inspect_game(const char *data, const Settings *settings, Problem *problem);

// All of that, and the folder's permissions and room, the key, the port and the shared socket.
bool inspect_start(const Options *options, const Settings *settings, Problem *problem);

// Reads every account, though a damaged one stops no start. A database in an older format passes unread.
bool inspect_accounts(const char *data, const Settings *settings, Problem *problem);
