// The tables that only a shared store has (server/store/sharing.h), for tests that model one in SQLite.
#pragma once

#define SHARED_TABLES_SQL \
    "CREATE TABLE servers (id INTEGER PRIMARY KEY, slot INTEGER NOT NULL UNIQUE, address TEXT NOT NULL," \
    "  version TEXT NOT NULL DEFAULT '', batch INTEGER NOT NULL, started_s INTEGER NOT NULL DEFAULT 0," \
    "  players INTEGER NOT NULL DEFAULT 0, fights INTEGER NOT NULL DEFAULT 0," \
    "  is_draining INTEGER NOT NULL DEFAULT 0);" \
    "CREATE TABLE claims (id INTEGER PRIMARY KEY, server INTEGER NOT NULL, token INTEGER NOT NULL);" \
    "CREATE TABLE letters (id INTEGER PRIMARY KEY, server INTEGER NOT NULL, body BLOB NOT NULL);" \
    "CREATE INDEX letters_by_server ON letters (server);"
