// The host's welcome and house rules, and the announcement that stays up. A welcome that the player has not read claims
// the stage once nothing more pressing does.
#pragma once

#include "client/model/client.h"

typedef struct WelcomeMirror {
    int version; // of the server's; 0 if it has none
    bool is_unread;
    int read_version; // so that a reconnection cannot show it again before the server has heard
    char announcement[PROBLEM_SIZE];
    char told[PROBLEM_SIZE]; // the announcement that has been noted in chat

    bool has_page; // it is fetched when it is to be shown
    WelcomePage page;
    Arena arena;
} WelcomeMirror;

static inline WelcomeMirror *client_welcome(const Client *client) {
    return client->states[CLIENT_FEATURE_welcome];
}

// Whether the host has put anything up.
bool welcome_exists(const Client *client);

// The player has read it.
void welcome_close(Client *client);
