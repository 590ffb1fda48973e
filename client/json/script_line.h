// One line of a script, {"method": ..., "params": {...}, "id": ...}, made into a request's frame.
#pragma once

#include "client/json/json_wire.h"
#include "proto/rpc.h"

// Passes over a byte order mark and leading white space, which leaves nothing of a blank line.
Bytes script_line_trim(Bytes line);

// A new reference to the call, or NULL for a line that is wrong. Either way *label is a new reference to the line's
// `id`, or NULL if it has none. The problem is the end of a sentence.
json_t *script_line_read(Bytes line, json_t **label, Problem *problem);

// Appends a call's frame, or refuses one that is over a frame's limits, for which a server would hang up.
// An account.register with no `invitation` is given `secret`, unless that is NULL.
bool script_call_pack(json_t *call, CallId id, const char *secret, Buffer *out, Problem *problem);

// A new reference to an event's params: the one map that it should hold, or else whatever it does.
json_t *script_event_params(const Rpc *rpc);
