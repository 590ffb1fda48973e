// Turns the words that follow an admin command's name into a call. admin_verbs.c says which reader each command has.
#pragma once

#include "proto/methods.h"
#include "server/config/options.h"

enum { NEW_PASSWORD_LENGTH = 14 };

typedef struct AdminCommand {
    Request request;                        // borrows from the options and from the members below
    char text[CHAT_TYPED_BYTES_MAX + 1];    // words that were joined
    char password[NEW_PASSWORD_LENGTH + 1]; // that was made up, or empty
    char unix_name[UNIX_NAME_SIZE];         // from --user
    const char *file;                       // for `backup`, `import` and `export`
    const char *topic;                      // for `help`, or NULL
} AdminCommand;

// The words of one command, as they are taken. The request starts zeroed, with the command's method.
typedef struct Phrase {
    const Options *options;
    int taken;
    bool has_run_out; // a word that must be there was not
    AdminCommand *command;
    Problem *problem;
} Phrase;

// False, with the problem, for a word that is wrong. The caller checks for words that are missing or left over.
typedef bool WordsReader(Phrase *phrase, AnyParams *params);

WordsReader read_nothing, read_search, read_kick, read_sanction, read_pardon, read_role, read_renaming, read_removal,
    read_password_reset, read_announcement, read_invitation, read_revocation, read_gift, read_encounter, read_import,
    read_export, read_backup, read_topic;
