// How a handler gets what is not in memory. When something is absent the connection is parked and a job is queued, and
// the same call is dispatched afresh once that is done. So a handler asks before it changes anything, and returns at
// once when a need gives false. A parked connection holds no pointer to any record.
#pragma once

#include "server/runtime/call.h"

// Each is true once it is known whether the player exists, and sets `found` to them or to NULL. A player who is set
// aside as damaged refuses the call. The second is for looking only: one who is away is read as a snapshot, and does
// not come into memory.
bool need_player(Call *call, const Lookup *lookup, Player **found);
bool need_snapshot(Call *call, const Lookup *lookup, const Player **found);

// The same as need_snapshot, but a player who is set aside counts as absent.
bool need_snapshot_if_whole(Call *call, const Lookup *lookup, const Player **found);

// The store answers these behind every earlier change. A call may ask one. The first gives NULL until `read` has run.
const void *need_findings(Call *call, ReadFunction *read, Bindings bindings);
bool need_rows(Call *call, const RecordQuery *query, Bindings bindings, Rows *rows);

// Refuses the call if the request fails.
bool need_io(Call *call, IoRequestKind kind);

// If the store has lost its place the server stops, and the call is never answered.
bool need_store_check(Call *call);

// For a handler that has queued a job of its own.
void need_park(Connection *connection);
