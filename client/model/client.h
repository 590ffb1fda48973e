// The client without a terminal or a socket: what it knows of the game, and where the player is in it. Every front end
// shares it, and tests/sim runs it against the real server core.
//
// The I/O layer drives `link` as client/session/link.h says, with client_advance in place of link_advance and
// link_send. A front end reads the parts below and changes them only through their functions. Nothing here waits, and
// nothing that a server sends is used before it has been checked.
#pragma once

#include "client/model/account.h"
#include "client/model/browser.h"
#include "client/model/calls.h"
#include "client/model/catalog.h"
#include "client/model/challenges.h"
#include "client/model/clocks.h"
#include "client/model/connection.h"
#include "client/model/fight.h"
#include "client/model/flow.h"
#include "client/model/journal.h"
#include "client/model/ladder.h"
#include "client/model/replay.h"
#include "client/model/social.h"
#include "client/model/watch.h"
#include "client/model/world.h"
#include "common/base/limits.h"

enum { SECOND_MS = 1000, TOAST_MS = 5000 };

// A passing remark, such as a refusal.
typedef struct Toast {
    char text[PROBLEM_SIZE]; // empty when there is none
    int64_t until_ms;
} Toast;

struct Client {
    int64_t now_ms;
    bool can_save_files;       // set by an I/O layer that runs on the player's own machine
    bool is_still;             // the player has turned motion off
    const char *shared_socket; // of a server on this machine that the title should offer, or NULL; borrowed
    Link link;
    Recents recents;
    AccountDesk account;
    Catalog catalog;
    Flow flow;
    Toast toast;

    // The mirror of the server's records.
    bool has_trainer;
    TrainerView trainer;
    Arena trainer_arena;
    WorldMirror world;
    FightMirror fight;
    ChallengeMirror challenges;
    ClockMirror clock;
    LadderMirror ladder;
    WatchMirror watch;
    ReplayPlayer replay;
    Browser browser;
    JournalMirror journal;
    Social social;
};

// `rng` must differ between runs, or one run's `op` could pass for another's.
Client *client_create(Rng rng);
void client_free(Client *client);

// Runs timers, moves the flow on, and fetches what is about to be shown. Returns the next deadline, or NEVER.
int64_t client_advance(Client *client);

void client_toast(Client *client, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Replaces the mirrored trainer, taking over the arena that holds it.
void client_set_trainer(Client *client, const TrainerView *trainer, Arena *arena);

// Drops all that belongs to one login.
void client_forget_game(Client *client);

// When a count of whole seconds since that time next goes up.
static inline int64_t next_second_ms(const Client *client, int64_t since_ms) {
    return client->now_ms + SECOND_MS - (client->now_ms - since_ms) % SECOND_MS;
}
