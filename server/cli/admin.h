// `lanternwild-server admin`: turns the host's words into a call, makes it, and prints the answer. The call goes to the
// running server's admin socket or, if there is none, to the same handlers in this process (stopped_game.h).
#pragma once

#include "server/config/options.h"

ExitStatus admin_run(const Options *options, Problem *problem);
