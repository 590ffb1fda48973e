// Warnings to the player, and word that they have been renamed. Each claims the stage until it has been read.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

enum { CAUTIONS_KEPT_MAX = 16 }; // more than a server keeps unread

typedef struct KeptCaution {
    int64_t id;
    bool is_read; // it is kept even so, since a reconnection may bring it again before the server has heard
    Sentence title;
    Sentence text;
} KeptCaution;

typedef struct Cautions {
    KeptCaution all[CAUTIONS_KEPT_MAX]; // oldest first
    int count;
} Cautions;

// The oldest that is unread, or NULL.
const KeptCaution *cautions_next(const Client *client);
void cautions_close_next(Client *client);
