// Starts a server from its options: settings, the data folder and its lock, content and the store.
#pragma once

#include "server/io/options.h"

ExitStatus serve(const Options *options, Problem *problem);
