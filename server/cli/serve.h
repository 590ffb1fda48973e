// Starts a server from its options: settings, the data folder and its lock, content and the store.
#pragma once

#include "server/config/options.h"

ExitStatus serve(const Options *options, Problem *problem);
