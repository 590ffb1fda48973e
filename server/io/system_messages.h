// What a running server tells its machine: the log, and notifications to systemd.
#pragma once

#include "common/base/buffer.h"

// Drops what a pipe or a terminal cannot take now, since a reader who has stopped must not stop the game.
void write_log(Bytes lines);

// Sends a line such as "READY=1", if a service manager is listening.
void notify_manager(const char *state);
