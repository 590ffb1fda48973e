// The plain front end's event loop: lines from standard input, and lines to standard output.
#pragma once

#include "client/io/trace.h"
#include "client/model/client.h"

// Runs until the player quits, the input ends or it is signalled to. `data_folder` is the player's own server's.
bool plain_loop_run(Client *client, const char *data_folder, Trace *trace, Problem *problem);
