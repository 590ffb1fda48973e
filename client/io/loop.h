// The full-screen client's event loop: keys, signals, timers and the connection, with a redraw before each sleep.
#pragma once

#include "client/io/trace.h"
#include "client/screens/app.h"

// Runs on an open terminal until the player quits or it is signalled to. `data_folder` is the player's own server's.
// `trace` may be NULL.
bool loop_run(App *app, const char *data_folder, Trace *trace, Problem *problem);
