// Making a trade offer: pick one of theirs, pick one of yours, then confirm. The picking borrows the browser.
#pragma once

#include "client/model/flow.h"

typedef enum BarterStep { BARTER_THEIRS, BARTER_YOURS, BARTER_CONFIRM } BarterStep;

typedef struct Barter {
    BarterStep step;
    Page came_from;
    char partner[TYPED_BYTES_MAX + 1];
    CreatureView wanted;  // from BARTER_YOURS on
    CreatureView offered; // at BARTER_CONFIRM
    Arena arena;          // holds their names
} Barter;

void barter_begin(Client *client, const char *partner);

// Takes the creature under the browser's cursor, or at the last step sends the offer.
void barter_go_on(Client *client);
void barter_go_back(Client *client);
void barter_advance(Client *client);
