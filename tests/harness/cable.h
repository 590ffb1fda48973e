// The network between one game server and one PostgreSQL, as a child process that relays a Unix socket. While it is
// cut, nothing passes and nobody is told, as when packets are lost.
#pragma once

#include "tests/harness/postgres.h"

typedef struct Cable {
    Path folder; // to name as the database's host
    pid_t pid;
} Cable;

// It makes a folder of that name in `parent`, which the caller removes.
Cable cable_lay(const TestPostgres *postgres, const Path *parent, const char *name);
void cable_remove(const Cable *cable);

void cable_set_cut(const Cable *cable, bool is_cut);

// From now on, connecting fails as it does when the database is down.
void cable_refuse(const Cable *cable);
