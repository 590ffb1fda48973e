// Works out the settings in effect, at the start and again at each reload: defaults, then the file, then the flags.
#pragma once

#include "server/io/options.h"

// --config, or else the data folder's own file if it is there. Empty for none.
Path configure_file(const Options *options);

// A bad flag is EXIT_USAGE, and a bad file EXIT_FAILED.
ExitStatus configure(const Options *options, Settings *settings, Problem *problem);

// A setting's path, which starts in the data folder unless it is absolute. Empty stays empty.
Path configure_path(const Options *options, const char *setting);

// A server notes which file it was started with in the folder's lock, so that a backup by another process finds it.
void configure_note_file(const Options *options, int lock_fd);
Path configure_file_in_use(const Options *options);
