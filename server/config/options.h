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
    COMMAND_TO_POSTGRES,
    COMMAND_TO_SQLITE,
    COMMAND_HELP,
    COMMAND_VERSION
} Command;

// The flags that only admin takes, as bits.
typedef enum AdminFlag {
    FLAG_JSON = 1,
    FLAG_USER = 2,
    FLAG_ACCOUNT_ONLY = 4,
    FLAG_EVERYONE = 8,
    FLAG_DRY_RUN = 16,
} AdminFlag;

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
    unsigned admin_flags;
    const char *user;   // with FLAG_USER
    char *const *words; // what follows the command
    int word_count;
} Options;

// --help prints the admin commands after this.
extern const char usage_text[];

// Of one of the flags, without its hyphens.
const char *admin_flag_name(unsigned admin_flags);

bool options_parse(int argc, char *argv[], Options *options, Problem *problem);
