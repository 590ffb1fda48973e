// Asks another server for a sign of life. A server that has just died still has its lease, and a player who was sent
// there would only come back, at the cost of a handshake each time.
#pragma once

#include "server/runtime/servers.h"
#include "server/runtime/topic.h"

extern const Topic Hail_topic;

// Whether it has been heard from since then. If not it is hailed, so ask again shortly. `other` may be NULL.
bool hail_is_answered(Runtime *runtime, OtherServer *other, int64_t since_ms);
