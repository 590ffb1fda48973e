// The player's curios, fetched afresh each time that their page is opened.
#pragma once

#include "client/model/client.h"

typedef struct CuriosMirror {
    Curios view;
    bool has_arrived;
    Arena arena;
    int cursor;
} CuriosMirror;

static inline CuriosMirror *client_curios(const Client *client) {
    return client->states[CLIENT_FEATURE_curios];
}

int curios_found(const Curios *view);
const char *curio_region(const CurioView *curio);
void curios_move(Client *client, int index);
