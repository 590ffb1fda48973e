// Takes in what a load has found, for the call that waits for it or for a feature.
#pragma once

#include "server/runtime/connection.h"
#include "server/runtime/loading.h"

// Whether it must be made again (see claims.h).
bool loaded_is_outdated(const Runtime *runtime, const StoreJob *job);

// `waiter` is NULL if the load has no call, or its connection has gone. Any claim that is not used is released.
void loaded_take_in(Runtime *runtime, const StoreJob *job, Connection *waiter);
