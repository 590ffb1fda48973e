// --json: calls from standard input, and replies and events to standard output, each a line of JSON. The model dials,
// judges the server's key and says hello; it hears nothing that comes back, so it neither logs in nor reconnects.
#pragma once

#include "client/io/trace.h"
#include "client/model/client.h"

// Runs on a client whose link is being opened, until the input has ended and every line is answered. `data_folder` is
// the player's own server's, and `trace` may be NULL.
bool script_run(Client *client, const char *data_folder, Trace *trace, Problem *problem);
