// The server program's command line. Strings are borrowed from argv.
#pragma once

#include "proto/address.h"
#include "proto/net/paths.h"
#include "server/settings/settings.h"

#include <stdint.h>

typedef enum Command {
    COMMAND_SERVE,
    COMMAND_ADMIN,
    COMMAND_CHECK,
    COMMAND_CHECK_START,
    COMMAND_COPY_CONTENT,
    COMMAND_RESTORE,
    COMMAND_RESTORE_KEY,
    COMMAND_NEW_GAME,
    COMMAND_NEW_KEY,
    COMMAND_HELP,
    COMMAND_VERSION
} Command;

enum { OVERRIDES_MAX = 64 };

typedef struct Options {
    Command command;
    Path data;
    const char *listen; // or NULL
    const char *config; // or NULL
    const char *overrides[OVERRIDES_MAX];
    int override_count;
    bool has_seed;
    uint64_t seed;
    char *const *words; // what follows the command
    int word_count;
} Options;

extern const char usage_text[];

bool options_parse(int argc, char *argv[], Options *options, Problem *problem);
