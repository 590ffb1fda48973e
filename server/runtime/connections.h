// All the connections, and what is sent on them. A Connection is freed only when its peer hangs up or its last bytes
// are taken, never during a call, so a handler may close any connection, its own included.
#pragma once

#include "server/runtime/connection.h"

enum {
    CONNECTION_SHORTCUTS = 16384,
    INPUT_BYTES_MAX = 1024 * 1024,       // unanswered while a connection is parked
    INPUTS_BYTES_MAX = 16 * 1024 * 1024, // in all; past it, none may have more than a frame's worth
    OUTBOX_BYTES_MAX = 4 * 1024 * 1024,  // held for a commit, or made in one turn of the loop
    LEAVING_MS = 10000,                  // for the replies to a peer that has stopped sending
};

typedef struct Connections {
    Connection *by_id;
    Connection *by_low_bits[CONNECTION_SHORTCUTS]; // spares most reads a walk along the hash table's chains
    Connection *sending;                           // those whose outbox has changed, or may have been released
    Connection *held;                              // those that only wait for a commit
    BatchNumber held_since;                        // the last that was committed when they were looked at
    Connection *next_out;                          // how far runtime_take_output has come through them
    Connection *last_out;                          // whose bytes the caller is still reading
    Connection *anonymous;                         // not yet logged in, oldest first
    Connection *leaving;                           // those whose input has ended, oldest first
    int64_t arrivals;
    int64_t empty_since_ms;
    size_t input_bytes; // of them all
} Connections;

void connections_accept(Runtime *runtime, ConnectionId id, const Peer *peer);

// Moves a gateway's connection to its player's address, whose bans and limits may then close it.
void connection_forward(Runtime *runtime, Connection *connection, const char *address);
Connection *connections_find(const Runtime *runtime, ConnectionId id);
void connection_free(Runtime *runtime, Connection *connection);

// Where to encode a message for this connection.
Buffer *connection_out(Runtime *runtime, Connection *connection, Delivery delivery);

// `connection` may be NULL, for a player who is away.
void connection_send(Runtime *runtime, Connection *connection, const Event *event);

// Logs the player out, says why, and closes once everything before that has gone.
void connection_close(Runtime *runtime, Connection *connection, Parting reason, const char *message);

// The peer has stopped sending. Once no call is parked, the second logs its player out and closes behind the replies.
void connection_end_input(Runtime *runtime, Connection *connection);
void connection_leave_if_done(Runtime *runtime, Connection *connection);
bool connection_is_leaving(const Connection *connection);

// Takes `cost` calls from the allowance. Returns 0, or how many milliseconds to wait.
int connection_charge(Runtime *runtime, Connection *connection, int cost);

void connection_end_login_wait(Runtime *runtime, Connection *connection);

// Tells every connection, ahead of whatever is held for it.
void connections_notify(Runtime *runtime, NoticeKind kind);

// Closes those that took too long to log in or to be answered, and returns the next such deadline.
int64_t connections_expire(Runtime *runtime);
void connections_release(Runtime *runtime);
bool connections_take_output(Runtime *runtime, Output *output);

void answers_clear(const Runtime *runtime, Answers *answers);
