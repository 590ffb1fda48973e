// The server core and a store in memory, with no faults: for tests that need many addresses, or every kind of peer.
// Time passes only when a test adds to `now_ms`.
#pragma once

#include "proto/methods.h"
#include "server/runtime/drive.h"
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/json.h"

enum { VISITS_MAX = 512 };

typedef struct Bare {
    int64_t now_ms;
    int64_t clock_error_s; // how far the wall clock is ahead
    bool holds_jobs;       // the store does nothing meanwhile
    bool holds_passwords;  // they wait for bare_hash_one

    Runtime *server;
    Store *store;
    ConnectionId last_id;
    Buffer heard[VISITS_MAX]; // by connection, and not yet read
} Bare;

Bare *bare_create(Registration registration);

// Starts another server on the same store, with the default settings, as the Unix user with that uid.
void bare_restart(Bare *bare, int64_t own_user);
void bare_free(Bare *bare);

// A new connection that has said hello, unless it was turned away.
ConnectionId bare_visit(Bare *bare, const Peer *peer);
void bare_leave(Bare *bare, ConnectionId id);

// For a caller with a client of its own: a connection that has said nothing yet, and bytes for it. None will do, to
// let the server see the time.
ConnectionId bare_accept(Bare *bare, const Peer *peer);
void bare_send(Bare *bare, ConnectionId id, Bytes bytes);

// The last frame that a connection was sent since this was last asked, or NULL.
json_t *bare_heard(Bare *bare, ConnectionId id);

// The reply, as [1, id, error, result], or NULL while the call waits.
json_t *bare_call(Bare *bare, ConnectionId id, const Request *request);

// An admin's call, which must succeed.
void bare_order(Bare *bare, const Request *request);

// Hashes the next password in line, and says whose it was.
ConnectionId bare_hash_one(Bare *bare);
