// An offer of one creature for another, and the swap itself. A Trade is a plain value.
#pragma once

#include "common/trainer/trainer.h"

typedef int64_t TradeId;

// One side's creature, as it was when the offer was made.
typedef struct Lot {
    PlayerId owner;
    char owner_name[NAME_SIZE];
    Creature creature;
    Origin origin;
} Lot;

typedef struct Trade {
    TradeId id;
    Lot give; // the offerer's
    Lot want;
    int64_t expires_s;
} Trade;

// False once the creature has gone, grown, gained a level, or been away and come back.
bool lot_is_unchanged(const Lot *lot, const Collection *collection);

// Whether a fight has this side's creature in it.
bool lot_is_fighting(const Lot *lot, const Fight *fight, Side side);

// The lot's creature as it is now, ready for its next owner.
Lot lot_handed_on(const Lot *lot, const Collection *collection);

// One half of a swap. The newcomer takes the other's place in the party, rested if the party could not fight otherwise.
void trainer_swap(Trainer *trainer, Collection *collection, const Content *content, CreatureId leaving,
                  const Lot *arriving);
