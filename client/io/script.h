// --json: calls from standard input, and replies and events to standard output, each a line of JSON. Its link dials,
// judges the server's key and says hello. Everything after that is the script's to do, logging in included.
#pragma once

#include "client/io/trace.h"

// Runs until the input has ended and every line is answered. `data_folder` is the player's own server's, and `trace`
// may be NULL.
bool script_run(const Target *target, const char *data_folder, Trace *trace, Problem *problem);
