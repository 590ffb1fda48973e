// The commands that work on files, and need no running server. Each prints its outcome.
#pragma once

#include "server/config/options.h"

// `--check`, and `check PATH`. They change nothing.
ExitStatus command_check_start(const Options *options, Problem *problem);
ExitStatus command_check_path(const Options *options, Problem *problem);

ExitStatus command_copy_content(const Options *options, Problem *problem);

// `restore`, `restore-key`, `new-game` or `new-key`. They need the server stopped, and keep whatever they replace.
ExitStatus command_replace(const Options *options, Problem *problem);
