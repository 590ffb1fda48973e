#include "server/trainers/trainers.h"

#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/trainers/records.h"

Participant trainers_participant(const Player *player) {
    return (Participant){
        .name = player->account.name, .trainer = trainer_of(player), .collection = collection_of(player)};
}

static void copy_trainer(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Trainer, trainer_of((const Player *)holder)));
}

void trainers_save(Runtime *runtime, Player *player) {
    commits_mark_player(runtime, player, copy_trainer, 0);
}

static void copy_creature(StoreJob *batch, const void *holder, int64_t id) {
    const Player *player = holder;
    const Creature *creature = collection_find(collection_of(player), id);
    if (creature) {
        OwnedCreature owned = {player->account.id, *creature, *collection_history(collection_of(player), id)};
        batch_put(batch, RECORD_OF(OwnedCreature, &owned));
    } else {
        batch_remove(batch, &OwnedCreature_record, id);
    }
}

void trainers_save_creature(Runtime *runtime, Player *player, CreatureId id) {
    commits_mark_player(runtime, player, copy_creature, id);
}

void trainers_save_party(Runtime *runtime, Player *player) {
    for (int slot = 0; slot < trainer_of(player)->party_count; slot++) {
        trainers_save_creature(runtime, player, trainer_of(player)->party[slot]);
    }
}

void trainers_give_creature(Runtime *runtime, Player *player, Creature creature) {
    creature.id = ids_next(runtime, ID_CREATURE);
    trainer_keep(trainer_of(player), collection_of(player), &creature);
    trainers_save(runtime, player);
    trainers_save_creature(runtime, player, creature.id);
}
