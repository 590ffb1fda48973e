// A collection, the player's or another's, as it is browsed. The server filters, sorts and pages; this holds the query,
// the cursor and a window of the results around it, and asks again whenever one of them has changed.
#pragma once

#include "client/model/client.h"

enum { BROWSER_MARGIN = 25 }; // rows that are kept on each side of the cursor

typedef struct Browser {
    CollectionQuery query; // its filters and order only
    char search[TYPED_BYTES_MAX + 1];
    char owner[TYPED_BYTES_MAX + 1]; // empty for the player's own
    bool awaits_last_owner;          // the page on its way is of the previous owner, and is to be dropped
    int cursor;
    bool is_stale;
    bool has_page;
    int page_offset;
    CollectionPage page;
    Arena arena;
} Browser;

static inline Browser *client_browser(const Client *client) {
    return client->states[CLIENT_FEATURE_collection];
}

// For any list that is fetched a page at a time: where a window should start, and whether one still has its margins.
int window_around(int cursor);
bool window_covers(int offset, int cursor, int total);

// NULL for a row outside the window.
const CreatureView *browser_row(const Browser *browser, int index);

void browser_move(Client *client, int index);
void browser_set_query(Client *client, CollectionQuery query);
void browser_set_search(Client *client, const char *search);
void browser_refresh(Client *client);

// A change of owner also clears the search and the filters.
void browser_set_owner(Client *client, const char *owner);

// The creature's place in the party, or -1.
int party_slot(const Client *client, CreatureId id);

void collection_rename(Client *client, CreatureId id, const char *name);
void collection_release(Client *client, CreatureId id);

// The first is how one from the lodge joins a full party: in the other's place, or at its head.
void party_replace(Client *client, CreatureId leaver, CreatureId joiner, bool leads);
void party_lead_with(Client *client, CreatureId id);
void party_toggle(Client *client, CreatureId id);

// NULL unless it is within the window.
const CreatureView *browser_find(const Browser *browser, CreatureId id);

// Refreshes, and asks for the species of the rows by the cursor, so that moving shows no blank.
void browser_fetch(Client *client);
