// Making a trade offer: pick one of theirs, pick one of yours, then confirm. The picking borrows the browser.
#pragma once

#include "client/model/client.h"
#include "client/text/sentence.h"

typedef enum TradeDraftStep { TRADE_DRAFT_THEIRS, TRADE_DRAFT_YOURS, TRADE_DRAFT_CONFIRM } TradeDraftStep;

typedef struct TradeDraft {
    TradeDraftStep step;
    Stage came_from;
    char partner[TYPED_BYTES_MAX + 1];
    CreatureView wanted;  // from TRADE_DRAFT_YOURS on
    CreatureView offered; // at TRADE_DRAFT_CONFIRM
    Arena arena;          // holds their names
} TradeDraft;

void trade_draft_begin(Client *client, const char *partner);

// Takes the creature under the browser's cursor, or at the last step sends the offer.
void trade_draft_go_on(Client *client);
void trade_draft_go_back(Client *client);

// What the present step asks.
Sentence word_trade_draft_step(const TradeDraft *draft);

// Keeps the browser on the collection that is being picked from, or gives it back.
void trade_draft_fetch(Client *client);
