// An offer of one creature for another, and the swap itself. A Trade is a plain value.
#pragma once

#include "common/trainer/trainer.h"

typedef int64_t TradeId;

// One player's creature, as it was when the offer was made.
typedef struct TradeItem {
    PlayerId owner;
    char owner_name[NAME_SIZE];
    Creature creature;
    TradeHistory history;
} TradeItem;

typedef struct Trade {
    TradeId id;
    TradeItem give; // the offerer's
    TradeItem want;
    int64_t expires_s;
} Trade;

// False once the creature has gone, grown, gained a level, or been away and come back.
bool trade_item_is_unchanged(const TradeItem *item, const Collection *collection);

// The item with its creature and history as they are at present, and this trade added.
TradeItem trade_item_for_new_owner(const TradeItem *item, const Collection *collection);

// One half of a swap. The newcomer takes the other's place in the party, rested if the party could not fight otherwise.
void trainer_swap(Trainer *trainer, Collection *collection, const Content *content, CreatureId leaving,
                  const TradeItem *arriving);
