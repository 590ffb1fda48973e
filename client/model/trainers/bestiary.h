// The player's place in the bestiary. The list itself is in the catalog.
#pragma once

#include "client/model/client.h"

typedef struct BestiaryCursor {
    int index;
    bool shows_moonlit; // the species that the player has owned in that colouring
} BestiaryCursor;

static inline BestiaryCursor *client_bestiary_cursor(const Client *client) {
    return client->states[CLIENT_FEATURE_bestiary];
}

void bestiary_move(Client *client, int index);

// The species of which the player has owned a moonlit one.
int bestiary_count_moonlit(const Client *client);

// The first species with that number, or with that in its name; or NULL.
const SpeciesSummary *bestiary_find(const Client *client, const char *typed);
