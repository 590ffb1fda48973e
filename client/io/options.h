// The game's command line.
#pragma once

#include "client/session/target.h"
#include "client/ui/colour.h"
#include "proto/net/paths.h"

#include <netinet/in.h>

#define SHARED_SOCKET "/run/lanternwild/game.sock"

// Its text is borrowed from the arguments.
typedef struct GameOptions {
    const char *answer; // to print instead of playing
    const char *replay;
    const char *trace;
    const char *export_file;
    const char *trainer; // which to export
    bool is_scripted;
    bool is_in_lines; // --plain
    bool has_target;
    bool is_gateway;
    char player_ip[INET6_ADDRSTRLEN];
    Target target;
    Path data;
    bool has_depth;
    ColourDepth depth;
} GameOptions;

// Fills zeroed options, and masks any join secret in `argv`.
bool game_options_parse(int argc, char *argv[], GameOptions *options, Problem *problem);

// For --gateway: takes the player's address from sshd. False if sshd did not start this, or was given a command.
bool game_options_admit_through_gateway(GameOptions *options, Problem *problem);
