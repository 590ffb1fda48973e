#include "common/trainer/reconcile.h"

bool reconcile_creature(Creature *creature, const Content *content) {
    return creature_reconcile(creature, content_species(content, creature->species));
}

void reconcile_trainer(Trainer *trainer, const Content *content) {
    const Map *map = content_map(content, trainer->place.map);
    if (!map || !map_can_stand(map, trainer->place.at)) {
        // The region's own lodge, since one that is nearer by road may lie beyond a closed gate.
        const Map *home = map && map->region ? content_map(content, map->region->home) : NULL;
        trainer->place = home ? map_place(home, home->lodge) : trainer_lodge(trainer, content);
    }
    if (!content_species(content, trainer->rival.species)) {
        trainer->rival.species = content->starters[STARTER_FIRE]->number;
    }
}
