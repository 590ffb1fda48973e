// All the connections, from accepting to freeing. A Connection is freed only when its peer hangs up or its last bytes
// are taken, never during a call, so a handler may close any connection, its own included.
#pragma once

#include "server/runtime/detour.h"
#include "server/runtime/sending.h"

enum {
    CONNECTION_CACHE_SLOTS = 16384,
    INPUT_BYTES_MAX = 1024 * 1024,       // of calls that wait to be run
    INPUTS_BYTES_MAX = 16 * 1024 * 1024, // in all; past it, none may have more than a frame's worth
    OUTBOX_BYTES_MAX = 4 * 1024 * 1024,  // held for a commit, or made in one turn of the loop
    OUTBOX_STALL_BYTES = 64 * 1024,      // with this much held, a connection's calls wait
    HELD_STALL_BYTES = 16 * 1024 * 1024, // in all; past it, so do those of any that has something held
    HELD_BYTES_MAX = 32 * 1024 * 1024,   // in all; past it, the one that has the most is closed
    HALF_CLOSED_MS = 10000,              // for the replies to a peer that has stopped sending
};

typedef struct Connections {
    Connection *by_id;
    Connection *by_low_bits[CONNECTION_CACHE_SLOTS]; // a cache that spares most reads the hash lookup
    Connection *anonymous;                           // not yet logged in, oldest first
    Connection *half_closed;                         // those whose input has ended, oldest first
    int64_t arrivals;
    int64_t empty_since_ms;
    size_t input_bytes; // of them all
    size_t held_bytes;  // the same, of output that waited for a commit at the last release
} Connections;

void connections_accept(Runtime *runtime, ConnectionId id, const Peer *peer);

// Moves a gateway's connection to its player's address, whose bans and limits may then close it.
void connection_forward(Runtime *runtime, Connection *connection, const char *address);
void connection_free(Runtime *runtime, Connection *connection);

// NULL once it has been freed.
Connection *connections_find(const Runtime *runtime, ConnectionId id);
int connections_count(const Runtime *runtime);

// These go through every connection, oldest first, and then give NULL. Closing one on the way is safe.
Connection *connections_first(const Runtime *runtime);

static inline Connection *connections_next(const Connection *connection) {
    return connection->hh.next;
}

// Logs the player out, says why, and closes once everything before that has gone.
void connection_close(Runtime *runtime, Connection *connection, CloseReason reason, const char *message);

// The same, for a player who is to resume at that address. If it is NULL they must find a server for themselves.
void connection_send_on(Runtime *runtime, Connection *connection, const char *address);

// Call when the peer has stopped sending. The connection is then half closed.
void connection_end_input(Runtime *runtime, Connection *connection);

// Whether a call of its own is parked, in line or stalled.
bool connection_has_calls_waiting(const Connection *connection);

// Whether so much of its output is held that it must make no more.
bool connection_must_stall(const Runtime *runtime, const Connection *connection);

// If it is half closed and no call is waiting, logs its player out and closes it after the last reply.
void connection_close_if_answered(Runtime *runtime, Connection *connection);
bool connection_is_half_closed(const Connection *connection);

void connection_end_login_wait(Runtime *runtime, Connection *connection);

// Tells every connection, ahead of whatever is held for it.
void connections_notify(Runtime *runtime, NoticeKind kind);

// Closes those that took too long to log in or to be answered, and returns the next such deadline.
int64_t connections_expire(Runtime *runtime);

// As in sending.h, but these also close a connection whose outbox is too full, put a stalled one in line once it has
// room, and free one that has ended.
void connections_release(Runtime *runtime);
bool connections_take_output(Runtime *runtime, Output *output);

// It makes one if there is none.
Detour *answers_detour(const Runtime *runtime, Answers *answers);
void answers_clear(Runtime *runtime, Answers *answers);
