// --trace: every frame that passes either way, as a line of JSON with its time, in a private file. Secrets are masked.
// Every function but trace_open takes NULL for no trace, and then does nothing.
#pragma once

#include "common/base/buffer.h"
#include "common/base/problem.h"

typedef struct Trace Trace;

typedef enum Way { WAY_SENT, WAY_RECEIVED, WAY_COUNT } Way;

// Replaces the file. `path` is borrowed. NULL on failure.
Trace *trace_open(const char *path, Problem *problem);

// The bytes may begin or end within a frame.
void trace_note(Trace *trace, Way way, Bytes bytes);

// Forgets any half frame, when its connection is over.
void trace_hang_up(Trace *trace);

// Frees the trace. False if some of it could not be written.
bool trace_close(Trace *trace, Problem *problem);
