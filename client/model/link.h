// The connection's life: dialling, hello, logging in, and coming back after a loss. Once a server has answered, a lost
// connection is tried again for as long as the player stays, with a growing wait.
#pragma once

#include "client/model/calls.h"
#include "proto/address.h"

enum { DIAL_TIMEOUT_MS = 10000, RETRY_FIRST_MS = 200, RETRY_LONGEST_MS = 4000, OWN_TRAINERS_MAX = 8 };

// Whom to play as: whoever is remembered, whoever the player says, or a new trainer of the Unix user's.
typedef enum Entrance { ENTER_AS_BEFORE, ENTER_ASKING, ENTER_NEW } Entrance;

typedef struct Target {
    bool is_local;             // the player's own server, which the I/O layer starts if it must
    const char *socket;        // or another's on this machine; borrowed
    const char *forwarded_for; // with `socket`, in a gateway: the player's IP address; borrowed
    Address address;           // or one on the network
    bool is_plain;             // without TLS, which only loopback allows
    Entrance entrance;
} Target;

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

typedef struct Link {
    LinkState state;
    LinkOrder order;
    Target target;
    Buffer input;
    int64_t due_ms; // when dialling times out, or waiting ends
    int retry_ms;
    bool was_greeted;
    bool asks_who; // the player must say who they are
    char server_name[NAME_SIZE];
    Registration registration;
    char own_trainers[OWN_TRAINERS_MAX][NAME_SIZE]; // to pick from while `asks_who`
    int own_trainer_count;
    int64_t slowed_until_ms;         // the server takes no password before this
    bool has_left;                   // it closed at the player's wish, so `problem` is only a goodbye
    char token[TYPED_BYTES_MAX + 1]; // empty until the first login
    char player_name[NAME_SIZE];
    bool lacks_trainer;
    char pause[PROBLEM_SIZE];   // why the server has paused play, if it has
    char problem[PROBLEM_SIZE]; // why the link closed, is being mended, or a login was refused
} Link;

typedef enum LoginKind { LOGIN_NEW, LOGIN_RETURNING } LoginKind;

void link_open(Client *client, const Target *target);

// Opens a typed address. Trying the last one again keeps its secret, which therefore need not be shown.
bool link_join(Client *client, const char *typed, Problem *problem);

// Ends the connection and the game on it for good. `why` may be empty.
void link_close(Client *client, const char *why);

// Answers `asks_who`: on another's server with a password, and on the player's own with a name alone.
void link_log_in(Client *client, LoginKind kind, const char *name, const char *password);
void link_log_in_locally(Client *client, const char *name);
bool link_is_logging_in(const Client *client);

// As LOGIN_NEW, with what the player gave as the invitation; see invitation_choose.
void link_register(Client *client, Credentials credentials);

// Leaves the list of `own_trainers`, to ask for a new name.
void link_want_new_trainer(Client *client);

void link_set_token(Client *client, const char *token);

// True if the refusal says to wait before the next password, which is then counted down.
bool link_note_slowing(Client *client, const Reply *reply);

// For the I/O layer. `why` is a whole sentence.
LinkOrder link_take_order(Client *client);
void link_on_connected(Client *client);
void link_on_lost(Client *client, const char *why);

void link_on_farewell(Client *client, const Farewell *farewell);
void link_on_notice(Client *client, const Notice *notice);
int64_t link_advance(Client *client);

// Whether the Unix user is the player, who then needs no password.
static inline bool target_knows_user(const Target *target) {
    return (target->is_local || target->socket) && !target->forwarded_for;
}

static inline bool target_is_remote(const Target *target) {
    return !target->is_local && !target->socket;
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
