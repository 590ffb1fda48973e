// The server that a client starts for a game on this machine. It is no child of the test's.
#pragma once

#include "tests/harness/server.h"

// The process that holds the game's socket in this folder.
pid_t server_in(const Path *folder);

// The first is called while it runs. The second waits for it to stop by itself, and closes the watch.
int watch_own_server(pid_t pid);
void outlast_own_server(int watch);
