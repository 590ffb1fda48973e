// The runtime's side of one connection: its input, its outbox, its allowance of calls and who is logged in on it.
#pragma once

#include "server/runtime/addresses.h"
#include "server/runtime/jobs.h"
#include "server/runtime/player.h"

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
    Player *snapshot;
    PasswordJob *password; // finished
    StoreJob *inquiry;     // finished
    IoRequest *request;    // finished
    bool is_confirmed;     // the present password was right
} Answers;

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
    struct Connection *anonymous_prev, *anonymous_next;
    struct Connection *leaving_prev, *leaving_next;
    UT_hash_handle hh;
} Connection;
