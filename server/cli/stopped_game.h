// The game of a stopped server, opened for an admin command. This process takes the data folder's lock and runs the
// server's own runtime with no sockets, so a command has one implementation and the database has one writer.
//
// No time passes for it, so no player's clock is charged. Nor is anything deleted for its age, because the settings
// that say when are only recalled from the last start.
#pragma once

#include "proto/methods.h"
#include "server/config/options.h"

typedef struct StoppedGame StoppedGame;

// NULL on failure. `is_locked` says whether the cause is that another process has the folder.
StoppedGame *stopped_game_open(const Options *options, bool *is_locked, Problem *problem);
void stopped_game_close(StoppedGame *game);

// Returns once any change is on the disk. The result lasts until the next call. NULL for a refusal or a failure.
const AnyResult *stopped_game_call(StoppedGame *game, const Request *request, Problem *problem);
