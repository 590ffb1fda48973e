// The runtime's side of one connection: its input, its outbox, its allowance of calls and who is logged in on it.
#pragma once

#include "common/base/work.h"
#include "server/runtime/addresses.h"
#include "server/runtime/jobs.h"
#include "server/runtime/player.h"

typedef enum Delivery {
    AFTER_COMMIT,
    AT_ONCE,
    WITH_NEXT, // after the commit, and only along with a later message, which the sender must ensure
} Delivery;

// The results of the jobs that the present call has waited for (see needs.h). They are cleared when it is answered.
typedef struct Answers {
    bool is_charged;        // the call's cost is taken once, however often it is dispatched
    int paid;               // from the allowance, so far
    Work work;              // done for it so far, on any thread
    bool is_confirmed;      // the present password was right
    bool lookup_found_none; // good for one dispatch only: someone may take the name at any later time
    bool lookup_found_damage;
    int looked_up;     // name_hash of the last name that the store found a player for, which may be a former one
    PlayerId found_id; // that player
    int64_t arrivals;  // how many connections had been accepted when the call arrived
    Player *snapshot;
    PasswordJob *password; // finished
    StoreJob *account;     // finished: the reading of an account alone
    StoreJob *inquiry;     // finished
    IoRequest *request;    // finished
    struct Detour *detour; // see detour.h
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
    bool is_gateway;   // its Unix user forwards remote players, so that user does not identify the player
    bool is_forwarded; // its peer's address is the one that a gateway gave
    bool is_relayed;   // it stands in for the host's on another server (relay.h)
    bool is_parked;    // its present call waits for a job
    bool is_stalled;   // its calls wait until less of its output is held
    bool is_closing;
    bool is_held;     // all that it has to send waits for a commit
    bool wants_write; // its outbox has more than what goes WITH_NEXT
    Answers answers;
    PasswordJob *queued_password; // not yet taken by the I/O layer
    Allowance allowance;          // its account's, once it has logged in
    int64_t turn;                 // the last in which it made a call (see line.h)
    Work turn_work;
    size_t held_bytes; // its part of the total in Connections
    int64_t login_due_ms;
    int64_t answers_due_ms;
    KnownAddress *address;
    struct Connection *line_prev, *line_next;
    struct Connection *sending_prev, *sending_next;
    struct Connection *anonymous_prev, *anonymous_next;
    struct Connection *half_closed_prev, *half_closed_next;
    UT_hash_handle hh;
} Connection;
