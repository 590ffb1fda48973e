// The core's side of each connection: its input, its outbox, its allowance of calls and who is logged in on it.
// A Connection is freed only when its peer hangs up or its last bytes are taken, never during a call, so a handler
// may close any connection, its own included.
#pragma once

#include "proto/rpc.h"
#include "server/core/addresses.h"
#include "server/core/outbox.h"
#include "server/core/server.h"

#include <uthash.h>

enum {
    CONNECTION_SHORTCUTS = 16384,
    INPUT_BYTES_MAX = 1024 * 1024,       // unanswered while a connection is parked
    INPUTS_BYTES_MAX = 16 * 1024 * 1024, // in all; past it, none may have more than a frame's worth
    OUTBOX_BYTES_MAX = 4 * 1024 * 1024,  // held for a commit, or made in one turn of the loop
    LEAVING_MS = 10000,                  // for the replies to a peer that has stopped sending
};

typedef struct Player Player;

typedef enum Delivery {
    AFTER_COMMIT,
    AT_ONCE,
    WITH_NEXT, // after the commit too, but it is not worth a write: the sender sees to it that something follows
} Delivery;

// What a parked connection has been told since its call first arrived.
typedef struct Answers {
    bool has_paid;          // the call's cost is taken once, however often it is dispatched
    int64_t arrivals;       // how many connections there had been by then
    bool lookup_found_none; // good for one dispatch only: someone may take the name at any later time
    bool lookup_found_damage;
    PasswordJob *password; // finished
    StoreJob *inquiry;     // finished
    Errand *errand;        // finished
    bool is_confirmed;     // the present password was right
} Answers;

void answers_clear(Answers *answers);

typedef struct Connection {
    ConnectionId id;
    int64_t arrival; // counts the connections, since ids have no order
    Peer peer;
    Buffer input;
    Outbox outbox;
    Player *player;
    int64_t login_serial;
    bool is_greeted;
    bool is_secure;
    bool is_gateway; // its user forwards players from elsewhere, so it is nobody's identity
    bool is_parked;
    bool is_closing;
    bool is_held;
    bool wants_write; // its outbox has more than what goes WITH_NEXT
    Answers answers;
    PasswordJob *queued_password; // not yet taken from the server
    int64_t allowance;            // in thousandths of a call
    int64_t allowance_at_ms;
    int64_t login_due_ms;
    int64_t leaving_due_ms;
    KnownAddress *address;
    struct Connection *sending_prev, *sending_next;
    struct Connection *stranger_prev, *stranger_next;
    struct Connection *leaving_prev, *leaving_next;
    UT_hash_handle hh;
} Connection;

typedef struct Connections {
    Connection *by_id;
    Connection *by_low_bits[CONNECTION_SHORTCUTS]; // spares most reads a walk along the hash table's chains
    Connection *sending;                           // those whose outbox has changed, or may have been released
    Connection *held;                              // those that only wait for a commit
    BatchNumber held_since;                        // the last that was committed when they were looked at
    Connection *next_out;                          // how far server_take_output has come through them
    Connection *last_out;                          // whose bytes the caller is still reading
    Connection *strangers;                         // not yet logged in, oldest first
    Connection *leaving;                           // those whose input has ended, oldest first
    int64_t arrivals;
    int64_t empty_since_ms;
    size_t input_bytes; // of them all
} Connections;

void connections_accept(Server *server, ConnectionId id, const Peer *peer);

// Moves a gateway's connection to its player's address, whose bans and limits may then close it.
void connection_forward(Server *server, Connection *connection, const char *address);
Connection *connections_find(const Server *server, ConnectionId id);
void connection_free(Server *server, Connection *connection);

// Where to encode a message for this connection.
Buffer *connection_out(Server *server, Connection *connection, Delivery delivery);

// `connection` may be NULL, for a player who is away.
void connection_send(Server *server, Connection *connection, const Event *event);

// Logs the player out, says why, and closes once everything before that has gone.
void connection_close(Server *server, Connection *connection, Parting reason, const char *message);

// The peer has stopped sending. Once no call is parked, the second logs its player out and closes behind the replies.
void connection_end_input(Server *server, Connection *connection);
void connection_leave_if_done(Server *server, Connection *connection);
bool connection_is_leaving(const Connection *connection);

// Takes `cost` calls from the allowance. Returns 0, or how many milliseconds to wait.
int connection_charge(Server *server, Connection *connection, int cost);

void connection_end_login_wait(Server *server, Connection *connection);

// Tells every connection, ahead of whatever is held for it.
void connections_notify(Server *server, NoticeKind kind);

// Closes those that took too long to log in or to be answered, and returns the next such deadline.
int64_t connections_expire(Server *server);
void connections_release(Server *server);
bool connections_take_output(Server *server, Output *output);
