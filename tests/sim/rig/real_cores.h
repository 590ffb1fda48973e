// Real servers on a real PostgreSQL with a synchronous standby, behind the face of cores.h, so that the same callers
// and the same storm can play on them. Pipes are sockets, and the clock is the machine's. A core's `frozen_until_ms` is
// SIGSTOP, and its `cut_off_until_ms` cuts its cables. A server that ends, other than by being expelled, fails the
// test.
#pragma once

#include "tests/sim/rig/cores.h"

// It skips the test if PostgreSQL is missing. Free it with cores_free.
Cores *real_cores_create(uint64_t seed, int count);

// Kills the primary, and promotes the standby. Once.
void real_cores_lose_primary(Cores *cores);

// Expelling a server also ends its sessions, which is a guard of its own. The first takes that away, and leaves the
// fence alone in the way of its commits. The second takes away the fence.
void real_cores_spare_sessions(Cores *cores);
void real_cores_remove_fence(Cores *cores);
