// A world's rows, for copying (see ../tables.h). Each opening borrows `url`, and gives NULL on failure.
#pragma once

#include "server/store/postgres/postgres_store.h"
#include "server/store/tables.h"

// What a world has beside the tables of a game.
typedef struct WorldExtras {
    WorldName name;
    Buffer key; // the caller's to free; empty if it has none
    bool has_letters;
} WorldExtras;

// Makes a world with that key and no rows, in a database that has none, and gives its name.
Tables *postgres_tables_create(const char *url, WorldExtras *extras, Problem *problem);

// One moment of a world whose servers may be running. It looks for a moment with no letters, but not for long.
// `expected` is the world's name, or empty for any.
Tables *postgres_tables_snapshot(const char *url, WorldName expected, WorldExtras *extras, Problem *problem);

// A world at rest, which no server can join until this is closed. It refuses if one is live, or if there are letters.
Tables *postgres_tables_hold(const Joining *joining, WorldExtras *extras, Problem *problem);
