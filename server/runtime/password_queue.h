// The passwords that wait to be hashed. Addresses take turns, so a flood from one delays the rest by one hash.
#pragma once

#include "server/runtime/connection.h"

// Whether the limits let this address add another.
bool password_queue_has_room(const Runtime *runtime, const KnownAddress *address);
void password_queue_add(Runtime *runtime, Connection *connection, PasswordJob *job);

// Takes the connection's job out of the queue. NULL if it has none there.
PasswordJob *password_queue_take(Runtime *runtime, Connection *connection);
