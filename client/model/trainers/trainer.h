// The player's trainer, as the server last described it.
#pragma once

#include "client/model/client.h"

typedef struct TrainerMirror {
    bool is_known;
    TrainerView view;
    Arena arena;
} TrainerMirror;

static inline TrainerMirror *client_trainer_mirror(const Client *client) {
    return client->states[CLIENT_FEATURE_trainer];
}

static inline bool client_has_trainer(const Client *client) {
    return client_trainer_mirror(client)->is_known;
}

// Zeroed until it is known.
static inline TrainerView *client_trainer(const Client *client) {
    return &client_trainer_mirror(client)->view;
}

// Takes over the arena that holds the view.
void client_set_trainer(Client *client, const TrainerView *trainer, Arena *arena);

// Whether anyone in the party has half its HP or less.
bool is_party_weary(const Client *client);
