// `lanternwild --export`: logs in without asking anything, and writes the trainer to a new file.
#pragma once

#include "client/io/options.h"
#include "client/io/trace.h"

bool export_command_run(const GameOptions *options, Trace *trace, Problem *problem);
