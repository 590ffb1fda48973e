#include "server/world/roamers.h"

#include "common/model/roaming.h"
#include "server/trainers/trainers.h"

void roamers_arrive(Runtime *runtime, Player *player, const Map *map) {
    // A player can log in while the disk is full, and must not be kept waiting for a commit.
    if (!runtime->is_disk_full && wildlife_enter(&trainer_of(player)->wildlife, map, &runtime->rng)) {
        trainers_save(runtime, player);
    }
}

const RoamerView *roamers_view(Runtime *runtime, const Player *player, const Map *map, int *count) {
    const Trainer *trainer = trainer_of(player);
    Roamer roamers[ROAMERS_MAX];
    *count = wildlife_list(&trainer->wildlife, runtime->content, map, roamers);
    RoamerView *views = ARENA_ARRAY(&runtime->scratch, RoamerView, *count);
    for (int i = 0; i < *count; i++) {
        const Roamer *roamer = &roamers[i];
        const Species *species = content_species(runtime->content, roamer->creature.species);
        views[i] = (RoamerView){.id = roamer->id,
                                .species = species->number,
                                .name = species->name,
                                .level = roamer->creature.level,
                                .x = roamer->home.x,
                                .y = roamer->home.y,
                                .manner = roamer->manner,
                                .rare = roamer->is_rare,
                                .moonlit = roamer->creature.is_moonlit,
                                .caught = species_set_has(&trainer->caught, species->number)};
    }
    return views;
}

bool roamers_take(Call *call, const Map *map, int id, Point at, Creature *creature) {
    Trainer *trainer = trainer_of(call->player);
    Roamer roamers[ROAMERS_MAX];
    int count = wildlife_list(&trainer->wildlife, call->runtime->content, map, roamers);
    int met = 0;
    while (met < count && roamers[met].id != id) {
        met++;
    }
    if (met == count) {
        call_refuse(call, ERROR_NOT_FOUND, "That creature is not on this map.");
        return false;
    }
    if (!roaming_reaches(map, roamers[met].home, at)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "That creature keeps to the wild ground within %d steps of %d %d.",
                    ROAMING_RANGE, roamers[met].home.x, roamers[met].home.y);
        return false;
    }
    *creature = roamers[met].creature;
    wildlife_replace(&trainer->wildlife, roamers, count, met, &trainer->caught);
    trainers_save(call->runtime, call->player);
    return true;
}
