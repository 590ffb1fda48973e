// The journal: the valley's regions and the player's quests, fetched afresh each time that it is opened.
#pragma once

#include "client/model/client.h"

typedef struct JournalMirror {

    Journal journal; // empty until it has arrived
    Arena arena;
    int cursor; // among the regions
} JournalMirror;

static inline JournalMirror *client_journal(const Client *client) {
    return client->states[CLIENT_FEATURE_journal];
}

void journal_fetch(Client *client);
void journal_move(Client *client, int index);

// To the region at the cursor.
void journal_travel(Client *client);
void journal_travel_to(Client *client, const char *region);
