// Starts the player's own server: the ordinary server program, on a Unix socket only, with no network port. It runs
// apart from the client and stops by itself once nobody is connected, so a crash here cannot cost it a save.
#pragma once

#include "common/base/problem.h"

#include <uv.h>

typedef struct OwnServer OwnServer;
typedef struct Launch Launch;

// `failure` is NULL once the server is listening, or else its last words.
typedef void (*OwnServerHandler)(OwnServer *server, const char *failure);

struct OwnServer {
    uv_loop_t *loop;
    const char *data_folder;
    OwnServerHandler on_outcome;
    Launch *launch; // the process being watched
};

void own_server_init(OwnServer *server, uv_loop_t *loop, const char *data_folder, OwnServerHandler on_outcome);
void own_server_start(OwnServer *server);

// Stops watching, and leaves the server running.
void own_server_let_go(OwnServer *server);
