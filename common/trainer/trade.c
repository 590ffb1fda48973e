#include "common/trainer/trade.h"

#include "common/base/text.h"

bool trade_item_is_unchanged(const TradeItem *item, const Collection *collection) {
    const Creature *now = collection_find(collection, item->creature.id);
    return now && now->species == item->creature.species && now->level == item->creature.level &&
           collection_history(collection, now->id)->times_traded == item->history.times_traded;
}

TradeItem trade_item_for_new_owner(const TradeItem *item, const Collection *collection) {
    TradeItem handed = *item;
    handed.creature = *collection_find(collection, item->creature.id);
    handed.history = *collection_history(collection, item->creature.id);
    if (handed.history.times_traded++ == 0) {
        text_copy(handed.history.caught_by, sizeof handed.history.caught_by, item->owner_name);
    }
    return handed;
}

void trainer_swap(Trainer *trainer, Collection *collection, const Content *content, CreatureId leaving,
                  const TradeItem *arriving) {
    collection_remove(collection, leaving);
    Creature *kept = collection_put(collection, &arriving->creature);
    collection_set_history(collection, kept->id, &arriving->history);
    trainer_record_owning(trainer, kept);
    int slot = trainer_party_slot(trainer, leaving);
    if (slot != NOT_IN_PARTY) {
        trainer->party[slot] = kept->id;
    }
    if (!trainer_party_can_fight(trainer, collection)) {
        creature_heal(kept, content_species(content, kept->species));
    }
}
