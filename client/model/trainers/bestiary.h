// The player's place in the bestiary. The list itself is in the catalog.
#pragma once

#include "client/model/client.h"

typedef struct BestiaryCursor {
    int index;
} BestiaryCursor;

static inline BestiaryCursor *client_bestiary_cursor(const Client *client) {
    return client->states[CLIENT_FEATURE_bestiary];
}

void bestiary_move(Client *client, int index);
