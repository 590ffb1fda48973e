// What a running server does for its machine: the log, word to systemd, the metrics file and scheduled backups.
#pragma once

#include "server/core/server.h"
#include "server/io/options.h"

enum { CHORES_GAP_MS = 15000 };

// Drops what a pipe or a terminal cannot take now, since a reader who has stopped must not stop the game.
void write_log(Bytes lines);

// Sends a line such as "READY=1", if a service manager is listening.
void notify_manager(const char *state);

// Replaces the file whole, if one is set.
bool write_metrics_file(const Server *server, const Options *options, const Settings *settings, Problem *problem);

// Starts a backup if one is due and none is under way. It runs on a thread that is never waited for, so that a large
// one cannot hold up a stop, and logs its own outcome.
void start_scheduled_backup(const Options *options, const Settings *settings);
