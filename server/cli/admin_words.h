// Turns the words of an admin command into a call.
#pragma once

#include "proto/methods.h"
#include "server/config/options.h"

typedef struct AdminCommand {
    Request request;                     // borrows from the options and from `text`
    char text[CHAT_TYPED_BYTES_MAX + 1]; // words that were joined, or a password that was made up
    const char *backup_file;             // set for `backup`, whose call only notes it
} AdminCommand;

bool admin_command_read(const Options *options, AdminCommand *command, Problem *problem);
