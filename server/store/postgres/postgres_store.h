// The store in a PostgreSQL database, which several servers may share as one world (see ../sharing.h). `url` is a
// libpq connection string. Where the game was built without libpq, or runs without it, each opening says so.
#pragma once

#include "server/store/store.h"

// Drawn when a world is made, and kept by its copies in other PostgreSQL databases.
typedef struct WorldName {
    char text[17];
} WorldName;

// A server's place in a world.
typedef struct Membership {
    WorldName world;
    ServerId server;
    int64_t started_s; // since a database that was restored gives out the same ids again
} Membership;

typedef struct Joining {
    const char *url;
    const Content *content;
    Membership former; // what this data folder was last, or zero. That server must be known to have ended.
    int watch_ms;      // how long another's `batch` must stand still for it to count as dead; 0 for 5 seconds

    // For a command that must have the world to itself, and neither makes nor migrates it: what the host should do if
    // a server is live. Otherwise NULL.
    const char *if_not_alone;
} Joining;

// Makes the world if the database has none, migrates it, and joins it. It refuses another world than the former one, a
// newer format, and content that lacks an owned species. It refuses too if a live server has other content, another
// format or other name keys, or if SERVERS_MAX are live. Dead servers that stand in its way are expelled.
//
// Close its readers before it.
Store *postgres_store_open(const Joining *joining, Problem *problem);

// Checks what it can of that, beside any servers, and changes nothing. It says whether the world could be read now.
bool postgres_store_would_open(const Joining *joining, bool *is_readable, Problem *problem);

// For reading only, without joining. The world must be in the latest format.
Store *postgres_store_open_to_read(const char *url, Problem *problem);

// Safe on any thread, like the next.
Membership postgres_store_membership(const Store *store);

// The HOST:PORT that players use, or nothing while the port is closed. The next commit puts it in this server's row.
void postgres_store_set_address(Store *store, const char *address);

// For one that was opened to read too. Servers take the new key as they next start.
bool postgres_store_replace_key(Store *store, Bytes key, Problem *problem);

// Appends the world's TLS key to `key`. If it has none, `offered` becomes that, unless it is empty.
bool postgres_store_share_key(Store *store, Bytes offered, Buffer *key, Problem *problem);
