// The client without a terminal or a socket: what it knows of the game, and where the player is in it. Every front end
// shares it, and tests/sim runs it against the real server core.
//
// The I/O layer drives `link` as client/session/link.h says, with client_advance in place of link_advance and
// link_send. Each feature is in a folder below this one, and keeps its state behind its own header. A front end
// reads that state, and changes it only through the feature's functions. Nothing here waits, and nothing that a server
// sends is used before it has been checked.
#pragma once

#include "client/model/features.h"
#include "client/session/link.h"

enum { SECOND_MS = 1000, TOAST_MS = 5000 };

// A passing remark, such as a refusal.
typedef struct Toast {
    char text[PROBLEM_SIZE]; // empty when there is none
    int64_t until_ms;
} Toast;

typedef struct Client {
    int64_t now_ms;
    bool can_save_files;       // set by an I/O layer that runs on the player's own machine
    bool is_plain;             // the front end is --plain, whose words and menus differ a little
    bool is_still;             // the player has turned motion off
    const char *shared_socket; // of a server on this machine that the title should offer, or NULL; borrowed
    Link link;
    Recents recents;
    Toast toast;
    Stage page;                         // what the player has chosen to look at; see flow.h
    Stage home;                         // the map or the versus page, whichever was last turned to
    void *states[CLIENT_FEATURE_COUNT]; // owned
} Client;

typedef void (*ReplyHandler)(Client *client, const Reply *reply);

// `rng` must differ between runs, or one run's `op` could pass for another's.
Client *client_create(Rng rng);
void client_free(Client *client);

// Runs timers, moves the flow on, and fetches what is about to be shown. Returns the next deadline, or NEVER.
int64_t client_advance(Client *client);

void client_toast(Client *client, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Queues a call, or returns false when too many are waiting. Without a handler, a refusal becomes a toast.
bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag);

// Resets every feature. It is called when the link closes.
void client_forget_game(Client *client);

// When a count of whole seconds since that time next goes up.
static inline int64_t next_second_ms(const Client *client, int64_t since_ms) {
    return client->now_ms + SECOND_MS - (client->now_ms - since_ms) % SECOND_MS;
}
