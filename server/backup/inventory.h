// Which of the files that cannot be made again a data folder has held, so that a lost one is never replaced in silence.
// INVENTORY_FILE lists them. For a folder without that file, they are worked out from what else is there.
#pragma once

#include "common/base/problem.h"
#include "server/settings/settings.h"

typedef struct Inventory {
    bool has_database;
    bool has_key;
} Inventory;

// It counts what the folder holds, and what it has lost.
Inventory inventory_read(const char *data);

// The same for a start, which has more to go by: its settings, and whether a server has used the folder before.
Inventory inventory_read_for_start(const char *data, const Settings *settings, bool was_used);
bool inventory_write(const char *data, Inventory inventory, Problem *problem);

// Fails for a file that is lost, and says how to get it back or do without it. A server with tls.key needs no other.
bool inventory_check(const char *data, Inventory inventory, const Settings *settings, Problem *problem);

// The part of that which refuses a folder with both a database and a world.
bool inventory_check_one_game(const char *data, Problem *problem);
