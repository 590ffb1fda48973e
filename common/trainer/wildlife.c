#include "common/trainer/wildlife.h"

#include "common/base/number.h"
#include "common/model/roaming.h"

#include <string.h>

enum { DRAWS_PER_ROAMER = 256, AWAKE_PERCENT = 30, OUT_OF_MIND_STEPS = 3 * ROAMING_RANGE };

bool wildlife_enter(Wildlife *wildlife, const Map *map, Rng *rng) {
    int key = name_hash(map->key);
    int place = 0;
    while (place < wildlife->count && wildlife->herds[place].map != key) {
        place++;
    }
    bool is_new = place == wildlife->count;
    if (map->roamer_count == 0 || (place == 0 && !is_new)) {
        return false;
    }
    Herd herd = is_new ? (Herd){.map = key, .seed = (int64_t)(rng_next(rng) >> 1U)} : wildlife->herds[place];
    wildlife->count = int_min(wildlife->count + is_new, HERDS_MAX);
    memmove(wildlife->herds + 1, wildlife->herds, (size_t)int_min(place, HERDS_MAX - 1) * sizeof herd);
    wildlife->herds[0] = herd;
    return true;
}

// Each place in the herd has its own share of the map's homes, which spreads them out.
static Point draw_home(const Map *map, int place, Rng *rng) {
    int first = place * map->home_count / map->roamer_count;
    return map->homes[rng_between(rng, first, (place + 1) * map->home_count / map->roamer_count - 1)];
}

static bool is_rare_on(const Map *map, int species) {
    int weight = 0;
    for (int i = 0; i < map->wild_count; i++) {
        weight += map->wild[i].species == species ? map->wild[i].weight : 0;
    }
    return weight * RARE_ONE_IN <= map_wild_weight(map);
}

static Roamer draw_roamer(const Herd *herd, const Content *content, const Map *map, int place) {
    Roamer roamer = {.id = 1 + place + ROAMERS_MAX * herd->turns[place]};
    Rng rng = rng_from_seed((uint64_t)herd->seed);
    rng.draws = (int64_t)roamer.id * DRAWS_PER_ROAMER;
    Encounter encounter = encounter_draw(map, &rng);
    const Species *species = content_species(content, encounter.species);
    roamer.home = draw_home(map, place, &rng);
    bool is_awake = species->manner == MANNER_ASLEEP && rng_percent(&rng, AWAKE_PERCENT);
    roamer.manner = is_awake ? MANNER_CURIOUS : species->manner;
    roamer.creature = creature_create_wild(species, encounter.level, &rng);
    roamer.is_rare = roamer.creature.is_moonlit || species->is_rare || is_rare_on(map, species->number);
    return roamer;
}

int wildlife_list(const Wildlife *wildlife, const Content *content, const Map *map,
                  Roamer roamers[static ROAMERS_MAX]) {
    int count = wildlife->count > 0 && wildlife->herds[0].map == name_hash(map->key) ? map->roamer_count : 0;
    for (int place = 0; place < count; place++) {
        roamers[place] = draw_roamer(&wildlife->herds[0], content, map, place);
    }
    return count;
}

static void move_on(Herd *herd, int place) {
    herd->turns[place] = (herd->turns[place] + 1) % HERD_TURNS_MAX;
}

void wildlife_replace(Wildlife *wildlife, const Roamer roamers[], int count, int met, const SpeciesSet *caught) {
    Herd *herd = &wildlife->herds[0];
    int oldest = met;
    for (int place = 0; place < count; place++) {
        const Roamer *other = &roamers[place];
        bool may_go = !other->is_rare && species_set_has(caught, other->creature.species) &&
                      points_apart(other->home, roamers[met].home) > OUT_OF_MIND_STEPS;
        if (may_go && (oldest == met || herd->turns[place] < herd->turns[oldest])) {
            oldest = place;
        }
    }
    move_on(herd, met);
    if (oldest != met) {
        move_on(herd, oldest);
    }
}
