// --trace: every frame that passes either way, as a line of JSON with its time, in a private file. Secrets are masked.
// Every function but trace_open takes NULL for no trace, and then does nothing.
#pragma once

#include "client/session/net/dialer.h"

typedef struct Trace Trace;

// Replaces the file. `path` is borrowed. NULL on failure.
Trace *trace_open(const char *path, Problem *problem);

// What a dialer needs to write to the trace.
DialerTap trace_tap(Trace *trace);

// Frees the trace. False if some of it could not be written.
bool trace_close(Trace *trace, Problem *problem);
