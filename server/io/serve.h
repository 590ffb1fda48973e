// Starts a server from its options: settings, the data folder and its lock, content and the store.
#pragma once

#include "server/io/options.h"

#define LOCK_FILE "lock"

ExitStatus serve(const Options *options, Problem *problem);

// `lanternwild-server check FOLDER`.
ExitStatus check_content(const char *folder, Problem *problem);

// `--check`, and `lanternwild-server restore FILE`.
ExitStatus show_settings(const Options *options, Problem *problem);
ExitStatus restore(const Options *options, Problem *problem);
