// The player's deeds, fetched each time that their page is opened. News of one waits until the player is back on the
// map, so that it neither interrupts a fight nor gives away how it ends.
#pragma once

#include "client/model/menu.h"

enum { DEEDS_TOLD_SINGLY = 3 }; // more at once are told as a count

typedef struct DeedsMirror {
    DeedList list; // empty until it has arrived
    Arena arena;
    int cursor;
    Sentence news[DEEDS_TOLD_SINGLY];
    int untold_count;
    char fresh[DEEDS_MAX][KEY_SIZE]; // the keys of those done since the page was last left
    int fresh_count;
    bool is_open;
} DeedsMirror;

static inline DeedsMirror *client_deeds(const Client *client) {
    return client->states[CLIENT_FEATURE_deeds];
}

void deeds_move(Client *client, int index);
int deeds_count_done(const Client *client);
bool deed_is_worn(const Client *client, const DeedView *deed);
bool deed_is_fresh(const Client *client, const DeedView *deed);

// The row for one of the list, which wears its title or takes it off.
MenuRow deed_row(const Client *client, int index);
