// `lanternwild-server admin`: turns the host's words into one call on the running server's admin socket, and prints
// the answer. It never writes to the database, which has one writer.
#pragma once

#include "server/config/options.h"

ExitStatus admin_run(const Options *options, Problem *problem);
