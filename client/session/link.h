// A program's session with one server: dialling, trust, hello, calls, events, and coming back after a loss. Once a
// server has answered, a lost connection is tried again, with a growing wait, until the owner closes the link.
//
// In a world of several servers the link goes wherever it is pointed, and after a loss tries the others. The target and
// the trust stay those of the address that the player gave. The owner sees no `moved`, and its calls are sent again.
//
// A Link does no I/O and never waits. Whoever drives it keeps its clock current, reports what happens to the
// connection, and before sleeping calls link_advance and link_send, carries out link_take_order, and sends
// `calls.output`. net/dialer.h does that on libuv, and the simulation does it in memory.
#pragma once

#include "client/session/calls.h"
#include "client/session/target.h"
#include "client/session/trust.h"
#include "client/session/venue.h"

enum {
    DIAL_TIMEOUT_MS = 10000,
    RETRY_FIRST_MS = 200,
    RETRY_LONGEST_MS = 4000,
    SILENCE_MS_MAX = 10000,       // from a server that owes a reply
    LOGIN_SILENCE_MS_MAX = 30000, // longer, because a password may queue to be hashed
    OWN_TRAINERS_MAX = 8,
};

// In a world of several servers. A dead one's players are free after about 6 seconds, and should be playing by 10.
enum {
    HURRY_MS = 12000,             // from leaving a server, while the waits and deadlines are short
    SHORT_DIAL_TIMEOUT_MS = 2000, // up to the answer to hello, since a frozen process still takes connections
    PING_AFTER_MS = 2000,
    SHORT_SILENCE_MS_MAX = 4000,
    HELD_LOGIN_MS_MAX = 7000, // a server holds one back until the dead server's lease has run out
    PAUSE_PATIENCE_MS = 3000, // with a server that cannot save, which may be the only one that cannot
    LONG_PAUSE_PATIENCE_MS = 15000,
    SHORT_WAIT_MS_MIN = 250,
    SHORT_WAIT_MS_MAX = 750,
    MOVES_AT_ONCE = 3,       // in a row, before each has a short wait
    MOVES_IN_A_ROW_MAX = 40, // with no call answered between them
};

// Why a link is between servers. It lasts until one has taken the login back, and through `on_logged_in`.
typedef enum Transit {
    TRANSIT_NONE,
    TRANSIT_MOVE,
    TRANSIT_DETOUR, // a move on which some server failed, so that what was handed over may be lost
    TRANSIT_LOSS,
} Transit;

typedef enum LinkState {
    LINK_CLOSED,
    LINK_WAITING, // to dial again
    LINK_DIALLING,
    LINK_GREETING,
    LINK_OPEN, // and not logged in
    LINK_READY,
} LinkState;

// What the I/O layer should do next. Dialling drops any earlier connection first.
typedef enum LinkOrder { ORDER_NOTHING, ORDER_DIAL, ORDER_HANG_UP } LinkOrder;

// How much the link does by itself. Only the first two kinds reconnect, or give up on a silent server.
typedef enum LinkKind {
    LINK_FOR_PLAYER,  // says hello and logs in
    LINK_FOR_LIBRARY, // as the next, but once the owner has set a token, it resumes that login
    LINK_FOR_SCRIPT,  // is ready after hello; logging in is one more call of the owner's
    LINK_FOR_ADMIN,   // is ready once connected, as the admin socket needs no hello
} LinkKind;

typedef enum InvitationKind { INVITATION_NONE, INVITATION_CODE, INVITATION_SECRET } InvitationKind;

// Any of these may be NULL, and any may make calls or close the link. What they are given lasts for the call only.
typedef struct LinkHooks {
    void (*on_certificate_expired)(void *context);
    void (*on_greeted)(void *context, const Welcome *welcome);
    void (*on_logged_in)(void *context); // again after each reconnection or move
    void (*on_reply)(void *context, AnyFunction *handler, const Reply *reply);
    void (*on_event)(void *context, const Event *event, Arena *arena); // hand the arena over to keep the event
    void (*on_lost)(void *context);                                    // and the link will dial again
    void (*on_moving)(void *context);                                  // to another server, with every call kept
    void (*on_closed)(void *context);

    // Sees each frame, other than a move or the link's own ping, before it is decoded. True takes it, and the link then
    // ignores it.
    bool (*take_frame)(void *context, const Rpc *rpc);

    // The owner's words for `bad_invitation`, after sending that kind, in place of the server's.
    const char *(*explain_bad_invitation)(InvitationKind sent);
} LinkHooks;

// All of it is borrowed.
typedef struct LinkOwner {
    LinkKind kind;
    const LinkHooks *hooks;
    void *context;
    int64_t *now_ms; // a monotonic clock
} LinkOwner;

typedef struct Link {
    // These outlast closing.
    LinkOwner owner;
    Target target;
    Trust trust;
    Calls calls;

    // The connection.
    LinkState state;
    LinkOrder order;
    Buffer input;     // the start of a frame
    int64_t due_ms;   // when dialling times out, or waiting ends
    int64_t heard_ms; // when the server last sent anything
    int retry_ms;
    bool was_greeted;
    char server_name[NAME_SIZE];
    Registration registration;
    char pause[PROBLEM_SIZE];   // why the server has paused play, if it has
    char problem[PROBLEM_SIZE]; // why the link closed or was lost, or why a login was refused
    bool was_unreadable;        // it closed because the server broke the protocol

    // In a world of several servers.
    Venues venues;
    Transit transit;
    int moves_in_a_row;
    int64_t transit_began_ms;
    int64_t moved_ms;
    int64_t pinged_ms;
    int64_t paused_ms;
    FightId watched; // by a script or the library, or 0
    bool is_pinging;
    bool is_paused_here; // `pause` is this connection's word, and not left from an earlier one

    // The login; see login.h.
    bool asks_who;                                  // the player must say who they are
    char own_trainers[OWN_TRAINERS_MAX][NAME_SIZE]; // to pick from while `asks_who`
    int own_trainer_count;
    int64_t slowed_until_ms;         // the server takes no password before this
    char token[TYPED_BYTES_MAX + 1]; // empty until the first login
    char player_name[NAME_SIZE];
    bool lacks_trainer; // at the latest login
    bool is_leaving;    // the owner sets this once the server has agreed to end the login
    bool has_left;      // it closed for that reason, so `problem` is only a goodbye
} Link;

// Makes a closed link. `rng` must differ between runs, or one run's `op` could pass for another's.
void link_init(Link *link, LinkOwner owner, Rng rng);

void link_open(Link *link, const Target *target);

// Opens a typed address. Trying the last one again keeps its secret, which therefore need not be shown.
bool link_join(Link *link, const char *typed, Problem *problem);

// For an I/O layer that keeps a book, before each dial. At the first it recalls what is known of the target, with any
// other servers of its world, which are tried if the target does not answer.
bool link_wants_recalling(const Link *link);
void link_recall(Link *link, const AddressBook *book);

// After a key mismatch: opens the same target again, expecting the key that was offered.
void link_accept_key(Link *link);

// Ends the connection for good, drops unanswered calls, and frees all that the link holds. `why` may be empty.
void link_close(Link *link, const char *why);

// Queues a call, or returns false when too many are waiting. `on_reply` gets the handler and the tag back.
bool link_call(Link *link, const Request *request, AnyFunction *handler, int64_t tag);

// For a script or the library: tells of a call's result, so that the link can watch the same fight after a move.
void link_note_result(Link *link, MethodId method, const Packed *result);

// What ORDER_DIAL is to reach, and the name for which an authority would have to vouch there.
Target link_destination(const Link *link);
const char *link_certified_host(const Link *link);

// For the I/O layer. A connection is reported as connected or, over TLS, as secured. `why` is a whole sentence.
LinkOrder link_take_order(Link *link);
void link_on_connected(Link *link);
void link_on_secured(Link *link, const char *fingerprint, CaVerdict ca_verdict);
void link_on_lost(Link *link, const char *why);
void link_receive(Link *link, Bytes bytes);

// The first runs the timers, and the second moves what may be sent to `calls.output`. Each returns a deadline, or
// NEVER.
int64_t link_advance(Link *link);
int64_t link_send(Link *link);

// When the I/O layer should give up on a server that owes a reply and sends nothing at all, or NEVER.
int64_t link_silence_ends_ms(const Link *link);

static inline int64_t link_now_ms(const Link *link) {
    return *link->owner.now_ms;
}

static inline bool link_is_moving(const Link *link) {
    return link->transit == TRANSIT_MOVE || link->transit == TRANSIT_DETOUR;
}

static inline bool link_is_slow(const Link *link) {
    return calls_are_slow(&link->calls, link_now_ms(link)) ||
           (link_is_moving(link) && link_now_ms(link) >= link->transit_began_ms + SLOW_AFTER_MS);
}

// A gateway has no shell to be suspended to, and no title to go back to.
static inline bool link_is_gateway(const Link *link) {
    return link->target.forwarded_for != NULL;
}

static inline bool link_is_closed_gateway(const Link *link) {
    return link_is_gateway(link) && link->state == LINK_CLOSED;
}

static inline bool link_is_connected(const Link *link) {
    return link->state >= LINK_GREETING;
}

static inline bool link_has_logged_in(const Link *link) {
    return link->token[0] != '\0';
}

// Whether a step or a line of chat may be queued, which must not wait out a loss.
static inline bool link_is_in_play(const Link *link) {
    return link->state == LINK_READY || (link_is_moving(link) && link_has_logged_in(link));
}

static inline bool link_is_reconnecting(const Link *link) {
    return link->was_greeted && link->state != LINK_CLOSED && !link_is_moving(link) &&
           link->state < (link_has_logged_in(link) ? LINK_READY : LINK_OPEN);
}
