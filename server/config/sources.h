// Private to this folder: reads the places that settings come from, and lays them over one another.
#pragma once

#include "server/config/config.h"
#include "server/config/configure.h"

// It starts zeroed, and is too large for the stack.
typedef struct Sources {
    Buffer text; // of the file
    ConfigEntries file;
    ConfigEntries restored;
    ConfigEntries flags;
} Sources;

// Adds what the command line sets to `flags`.
bool sources_read_flags(const Options *options, ConfigEntries *flags, Buffer *warnings, Problem *problem);

// Adds a file's settings to empty `entries`.
bool sources_read_entries(const char *path, ConfigEntries *entries, Problem *problem);

// Reads the files, and fills in the configuration. The flags must be in `sources` already. `config` may be NULL.
bool sources_combine(const char *data, const char *config, Sources *sources, Configuration *configuration,
                     Problem *problem);
