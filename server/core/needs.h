// Brings what a method's row needs into memory. When something is absent the connection is parked, a job is queued,
// and the same call is dispatched afresh once it is done; a parked connection holds no pointer to any record.
#pragma once

#include "server/core/call.h"

// True when the handler can run, with call->subject set. Otherwise the call is refused or its connection parked.
bool needs_meet(Call *call, const AnyParams *params);

// For logins.c, which meets the needs about passwords. The last two are true once they have their answer.
void needs_park(Connection *connection);
bool needs_look_up_name(Call *call, const char *typed);
bool needs_ask(Call *call, Inquiry inquiry);
