// `lanternwild-sim` without a command: one fight at a time, driven by JSON lines on the standard streams.
#pragma once

#include "common/content/content.h"

// Runs until the input ends. False only if a stream cannot be read or written.
bool simulator_run(const Content *content, Problem *problem);
