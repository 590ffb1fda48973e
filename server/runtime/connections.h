// All the connections, from accepting to freeing. A Connection is freed only when its peer hangs up or its last bytes
// are taken, never during a call, so a handler may close any connection, its own included.
#pragma once

#include "server/runtime/sending.h"

enum {
    CONNECTION_CACHE_SLOTS = 16384,
    INPUT_BYTES_MAX = 1024 * 1024,       // unanswered while a connection is parked
    INPUTS_BYTES_MAX = 16 * 1024 * 1024, // in all; past it, none may have more than a frame's worth
    OUTBOX_BYTES_MAX = 4 * 1024 * 1024,  // held for a commit, or made in one turn of the loop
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

// Call when the peer has stopped sending. The connection is then half closed.
void connection_end_input(Runtime *runtime, Connection *connection);

// If it is half closed and no call is parked, logs its player out and closes it after the last reply.
void connection_close_if_answered(Runtime *runtime, Connection *connection);
bool connection_is_half_closed(const Connection *connection);

void connection_end_login_wait(Runtime *runtime, Connection *connection);

// Tells every connection, ahead of whatever is held for it.
void connections_notify(Runtime *runtime, NoticeKind kind);

// Closes those that took too long to log in or to be answered, and returns the next such deadline.
int64_t connections_expire(Runtime *runtime);

// As in sending.h, but these also close a connection whose outbox is too full, and free one that has ended.
void connections_release(Runtime *runtime);
bool connections_take_output(Runtime *runtime, Output *output);

void answers_clear(const Runtime *runtime, Answers *answers);
