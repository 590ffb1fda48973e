// Ties a player to a connection. A player has at most one.
#pragma once

#include "server/runtime/connection.h"

// Takes over from any other connection, and runs the login hooks.
void session_begin(Runtime *runtime, Connection *connection, Player *player, int64_t login_serial);

// Does nothing if nobody is logged in.
void session_end(Runtime *runtime, Connection *connection);
