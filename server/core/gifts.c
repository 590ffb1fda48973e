#include "server/core/gifts.h"

#include "server/core/state.h"

void give_creature(Server *server, Player *player, const Species *species, int level) {
    Creature creature = creature_create(species, level, &server->rng);
    creature.id = ++server->tally.last_creature;
    trainer_keep(&player->trainer, &player->collection, &creature);
    save_tally(server);
    save_trainer(server, player);
    save_creature(server, player, creature.id);
}
