// One line of a script, {"method": ..., "params": {...}, "id": ...}, made into a request's frame.
#pragma once

#include "client/io/json_wire.h"
#include "proto/rpc.h"

// Passes over a byte order mark and leading white space, which leaves nothing of a blank line.
Bytes script_line_trim(Bytes line);

// Appends the frame, or refuses a line that is wrong or over a frame's limits, for which a server would hang up.
// Either way *label is a new reference to the line's `id`, or NULL if it has none.
// An account.register with no `invitation` is given `secret`, unless that is NULL.
bool script_line_pack(Bytes line, CallId id, const char *secret, Buffer *out, json_t **label, Problem *problem);
