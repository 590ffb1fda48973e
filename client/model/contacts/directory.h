// The lists of players: who is online, and the player's contacts. Each is fetched again every so often while it is on
// show.
#pragma once

#include "client/model/client.h"

enum { PLAYERS_REFRESH_MS = 10000 };

typedef enum Listing { LISTING_ONLINE, LISTING_CONTACTS } Listing;

typedef struct Directory {
    Listing listing;
    int cursor;
    bool has_page;
    int page_offset;
    People page;
    Arena arena;
    int64_t due_ms;
} Directory;

static inline Directory *client_directory(const Client *client) {
    return client->states[CLIENT_FEATURE_directory];
}

// NULL for a row that has not been fetched.
const PresenceView *directory_row(const Directory *directory, int index);
void directory_move(Client *client, int index);
void directory_show(Client *client, Listing listing);

// Asks for the rows round the cursor if they are missing or old, and returns when they will next be old.
int64_t directory_fetch(Client *client);
