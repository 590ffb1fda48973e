// The finery that coins buy, fetched each time that its page is opened or something is bought.
#pragma once

#include "client/model/menu.h"

typedef struct WardrobeMirror {
    Wardrobe view; // empty until it has arrived
    Arena arena;
    int cursor;
} WardrobeMirror;

static inline WardrobeMirror *client_wardrobe(const Client *client) {
    return client->states[CLIENT_FEATURE_wardrobe];
}

void wardrobe_move(Client *client, int index);
bool finery_is_worn(const Client *client, const FineryView *item);

// The row for one of the list, which asks whether to buy it, or puts it on, or takes it off.
MenuRow finery_row(const Client *client, int index);
