// What a store has when several servers share it as one world. A store that one server has to itself has none of this.
//
// A server joins as it opens the store, and is then a row of `servers`. That row is its lease. Every commit begins by
// advancing the row's `batch`, and is STORE_FAILED, with nothing written, if the row has gone. So a server that has
// been expelled can never write again, and expelling one is safe even if it is alive. Closing the store leaves the
// world.
//
// Features read and write these tables as records, like any others:
//
//   servers   id, slot, address, version, content, batch, started_s, players, fights, is_draining
//   claims    id, server, token      who may keep a thing in memory and write it; void once its server has gone
//   letters   id, server, body       what one server has stored for another to act on
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SERVERS_MAX = 16 };

typedef int64_t ServerId; // above 0, and never used twice

typedef struct Lease {
    ServerId id; // 0 unless the store is shared
    int slot;    // the lowest, from 0, that no other server had when this one joined
} Lease;

// What taking a claim found.
typedef struct Claimed {
    ServerId holder;   // the server that has it now, which is this one if it was taken; 0 if the job has failed
    int64_t old_token; // if this server had it already; otherwise -1
} Claimed;
