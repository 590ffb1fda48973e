// A host's command about a player who is on another server runs there, so that the player need not be moved for it. It
// goes by the bus, and so runs at most once.
#pragma once

#include "server/runtime/call.h"
#include "server/runtime/topic.h"

extern const Topic RelayedCall_topic;
extern const Topic RelayedReply_topic;

// Sends the call. The reply is kept in the call's Detour, and the dispatcher gives it in place of running the call.
void relay_call(Call *call, ServerId to);

// Has every other server run it too, unless it has itself been relayed. Their replies are dropped.
void relay_call_to_others(Call *call);

// Sends back the replies to calls that other servers have relayed here.
void relay_advance(Runtime *runtime);
void relay_free(Runtime *runtime);
