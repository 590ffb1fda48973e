// The connection's life: dialling, hello, logging in, and coming back after a loss. Once a server has answered, a lost
// connection is tried again for as long as the player stays, with a growing wait.
#pragma once

#include "client/model/calls.h"
#include "proto/address.h"

enum { DIAL_TIMEOUT_MS = 10000, RETRY_FIRST_MS = 200, RETRY_LONGEST_MS = 4000 };

typedef struct Target {
    bool is_local;             // the player's own server, which the I/O layer starts if it must
    const char *socket;        // or another's on this machine; borrowed
    const char *forwarded_for; // with `socket`, in a gateway: the player's IP address; borrowed
    Address address;           // or one on the network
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
    char token[TYPED_BYTES_MAX + 1]; // empty until the first login
    char player_name[NAME_SIZE];
    bool lacks_trainer;
    char pause[PROBLEM_SIZE];   // why the server has paused play, if it has
    char problem[PROBLEM_SIZE]; // why the link closed, is being mended, or a login was refused
} Link;

typedef enum LoginKind { LOGIN_NEW, LOGIN_RETURNING } LoginKind;

void link_open(Client *client, const Target *target);

// Ends the connection and the game on it for good. `why` may be empty.
void link_close(Client *client, const char *why);

// Answers `asks_who`: on another's server with a password, and on the player's own with a name alone.
void link_log_in(Client *client, LoginKind kind, const char *name, const char *password);
void link_log_in_locally(Client *client, const char *name);
bool link_is_logging_in(const Client *client);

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

static inline bool link_is_connected(const Link *link) {
    return link->state >= LINK_GREETING;
}

static inline bool link_has_logged_in(const Link *link) {
    return link->token[0] != '\0';
}
