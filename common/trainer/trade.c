#include "common/trainer/trade.h"

#include "common/base/text.h"

bool lot_is_unchanged(const Lot *lot, const Collection *collection) {
    const Creature *now = collection_find(collection, lot->creature.id);
    return now && now->species == lot->creature.species && now->level == lot->creature.level &&
           collection_origin(collection, now->id)->times_traded == lot->origin.times_traded;
}

bool lot_is_fighting(const Lot *lot, const Fight *fight, Side side) {
    const Team *team = &fight->battle.teams[side];
    bool is_enlisted = false;
    for (int slot = 0; !fight_kind_is_in_person(fight->kind) && slot < team->count; slot++) {
        is_enlisted |= team->members[slot].creature.id == lot->creature.id;
    }
    return is_enlisted && !fight_is_over(fight);
}

Lot lot_handed_on(const Lot *lot, const Collection *collection) {
    Lot handed = *lot;
    handed.creature = *collection_find(collection, lot->creature.id);
    if (handed.origin.times_traded++ == 0) {
        text_copy(handed.origin.caught_by, sizeof handed.origin.caught_by, lot->owner_name);
    }
    return handed;
}

void trainer_swap(Trainer *trainer, Collection *collection, const Content *content, CreatureId leaving,
                  const Lot *arriving) {
    collection_remove(collection, leaving);
    Creature *kept = collection_put(collection, &arriving->creature);
    collection_set_origin(collection, kept->id, &arriving->origin);
    trainer_record_catch(trainer, kept->species);
    int slot = trainer_party_slot(trainer, leaving);
    if (slot != NOT_IN_PARTY) {
        trainer->party[slot] = kept->id;
    }
    if (!trainer_party_can_fight(trainer, collection)) {
        creature_heal(kept, content_species(content, kept->species));
    }
}
