// Works out the settings in effect, at the start and again at each reload. Later ones win: the defaults, those that a
// restore brought, the file, and the flags.
#pragma once

#include "server/config/options.h"

typedef struct Configuration {
    Settings settings;
    Buffer text;     // one settings file that means the same but for store.url, which is what a backup holds
    Buffer flags;    // what the flags gave, as a settings file with no password
    Buffer warnings; // whole lines, for the host
} Configuration;

// A bad flag is EXIT_USAGE, and a bad file EXIT_FAILED. Only a success leaves anything to free.
ExitStatus configure(const Options *options, Configuration *configuration, Problem *problem);
void configuration_free(Configuration *configuration);

// A setting's path, which starts in the data folder unless it is absolute. Empty stays empty.
Path configure_path(const Options *options, const char *setting);

// Whether a start opens the TCP port.
bool configure_has_port(const Settings *settings);

// A running server records its settings in the data folder, so that a backup by another process can hold them.
bool configure_record(const Options *options, const Configuration *configuration, Problem *problem);

// The settings file for such a backup: the running server's, or else what the last start's flags would give today.
// No mistake in the settings keeps a game from being backed up. The caller frees the result.
Buffer configure_recall(const Options *options);

// The same, as settings. After a mistake they are the defaults. A folder with a world has store.url, whose password is
// there only if a file or this command's own flags have it.
Settings configure_recall_settings(const Options *options);
