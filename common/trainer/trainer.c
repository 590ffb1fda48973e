#include "common/trainer/trainer.h"

#include "common/base/number.h"

#include <string.h>

enum { EXPERIENCE_FOR_TRAVEL = 3, EXPERIENCE_FOR_NEW_MAP = 25 };

bool trainer_has_visited(const Trainer *trainer, const char *map) {
    int hash = name_hash(map);
    for (int i = 0; i < trainer->visited_count; i++) {
        if (trainer->visited[i] == hash) {
            return true;
        }
    }
    return false;
}

static bool note_visit(Trainer *trainer) {
    if (trainer_has_visited(trainer, trainer->place.map) || trainer->visited_count == MAPS_VISITED_MAX) {
        return false;
    }
    trainer->visited[trainer->visited_count++] = name_hash(trainer->place.map);
    return true;
}

bool trainer_explore(Trainer *trainer) {
    bool is_new = note_visit(trainer);
    fighter_earn(&trainer->fighter, is_new ? EXPERIENCE_FOR_NEW_MAP : 0);
    return is_new;
}

Trainer trainer_create(PlayerId id, Fighter fighter, const char *rival_name, const Content *content, Rng *rng) {
    Trainer trainer = {.id = id, .fighter = fighter, .place = content->start};
    text_copy(trainer.lodge_map, sizeof trainer.lodge_map, content->start.map);
    text_copy(trainer.rival.name, sizeof trainer.rival.name, rival_name);
    trainer.rival.species = content->starters[rng_between(rng, 0, STARTER_COUNT - 1)]->number;
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        trainer_add_lantern(&trainer, lantern);
    }
    note_visit(&trainer);
    return trainer;
}

bool trainer_add_lantern(Trainer *trainer, Lantern lantern) {
    if (trainer->lantern_count == LANTERNS_MAX) {
        return false;
    }
    int at = trainer->lantern_count++;
    for (; at > 0 && trainer->lanterns[at - 1] > lantern; at--) {
        trainer->lanterns[at] = trainer->lanterns[at - 1];
    }
    trainer->lanterns[at] = lantern;
    return true;
}

static int find_lantern(const Trainer *trainer, Lantern lantern) {
    int at = 0;
    while (at < trainer->lantern_count && trainer->lanterns[at] != lantern) {
        at++;
    }
    return at;
}

bool trainer_spend_lantern(Trainer *trainer, Lantern lantern) {
    int at = find_lantern(trainer, lantern);
    if (at == trainer->lantern_count) {
        return false;
    }
    trainer->lantern_count--;
    memmove(&trainer->lanterns[at], &trainer->lanterns[at + 1], (size_t)(trainer->lantern_count - at) * sizeof lantern);
    return true;
}

static bool carry(Trainer *trainer, Lantern lantern) {
    if (trainer->lantern_count == LANTERNS_MAX && lantern != LANTERN_PLAIN) {
        trainer_spend_lantern(trainer, LANTERN_PLAIN);
    }
    return trainer_add_lantern(trainer, lantern);
}

bool trainer_gain_lantern(Trainer *trainer, Lantern lantern) {
    bool is_carried = carry(trainer, lantern);
    trainer->spares[lantern] = int_min(trainer->spares[lantern] + !is_carried, SPARES_MAX);
    return is_carried;
}

Award trainer_take_prize(Trainer *trainer, Prize prize) {
    if (prize.flag != 0 && !flags_add(&trainer->flags, prize.flag)) {
        return AWARD_NONE;
    }
    trainer->coins = int_min(trainer->coins + prize.coins, COINS_MAX);
    if (prize.has_lantern) {
        return trainer_gain_lantern(trainer, prize.lantern) ? AWARD_IN_HAND : AWARD_AT_LODGE;
    }
    return prize.flag != 0 || prize.coins > 0 ? AWARD_IN_HAND : AWARD_NONE;
}

int lantern_price(Lantern lantern) {
    static const int prices[LANTERN_COUNT] = {
        [LANTERN_PLAIN] = 5, [LANTERN_BRIGHT] = 15, [LANTERN_RADIANT] = 35, [LANTERN_SWIFT] = 25,
        [LANTERN_IRON] = 25, [LANTERN_HEARTH] = 50, [LANTERN_DEW] = 20};
    return prices[lantern];
}

void trainer_restock(Trainer *trainer) {
    static const Lantern best_first[] = {LANTERN_STAR,   LANTERN_RADIANT, LANTERN_SWIFT, LANTERN_IRON,
                                         LANTERN_HEARTH, LANTERN_BRIGHT,  LANTERN_DEW,   LANTERN_PLAIN};
    for (int i = 0; i < LANTERN_COUNT; i++) {
        while (trainer->spares[best_first[i]] > 0 && carry(trainer, best_first[i])) {
            trainer->spares[best_first[i]]--;
        }
    }
    while (trainer_add_lantern(trainer, LANTERN_PLAIN)) {
    }
}

Pack trainer_pack(const Trainer *trainer, const Collection *collection) {
    Pack pack = {.lodge_is_full = collection_is_full(collection)};
    for (int i = 0; i < trainer->lantern_count; i++) {
        pack.lanterns[trainer->lanterns[i]]++;
    }
    return pack;
}

void trainer_record_catch(Trainer *trainer, int species) {
    species_set_add(&trainer->seen, species);
    species_set_add(&trainer->caught, species);
}

void trainer_record_owning(Trainer *trainer, const Creature *creature) {
    trainer_record_catch(trainer, creature->species);
    if (creature->is_moonlit) {
        species_set_add(&trainer->moonlit, creature->species);
    }
}

bool trainer_keep(Trainer *trainer, Collection *collection, const Creature *creature) {
    collection_put(collection, creature);
    trainer_record_owning(trainer, creature);
    if (trainer->party_count == PARTY_MAX) {
        return false;
    }
    trainer->party[trainer->party_count++] = creature->id;
    return true;
}

int trainer_party_slot(const Trainer *trainer, CreatureId id) {
    for (int slot = 0; slot < trainer->party_count; slot++) {
        if (trainer->party[slot] == id) {
            return slot;
        }
    }
    return NOT_IN_PARTY;
}

void trainer_leave_party(Trainer *trainer, CreatureId id) {
    int slot = trainer_party_slot(trainer, id);
    if (slot != NOT_IN_PARTY) {
        trainer->party_count--;
        memmove(&trainer->party[slot], &trainer->party[slot + 1], (size_t)(trainer->party_count - slot) * sizeof id);
    }
}

bool trainer_party_can_fight(const Trainer *trainer, const Collection *collection) {
    for (int slot = 0; slot < trainer->party_count; slot++) {
        if (collection_find(collection, trainer->party[slot])->hp > 0) {
            return true;
        }
    }
    return false;
}

void trainer_heal_party(const Trainer *trainer, Collection *collection, const Content *content) {
    for (int slot = 0; slot < trainer->party_count; slot++) {
        Creature *creature = collection_find(collection, trainer->party[slot]);
        creature_heal(creature, content_species(content, creature->species));
    }
}

bool trainer_overawes(const Trainer *trainer, const Collection *collection, int species, int level, Rng *rng) {
    enum { LEVELS_AHEAD = 4, UNCAUGHT_HIDES_PERCENT = 75 };
    bool is_outmatched = false;
    for (int slot = 0; slot < trainer->party_count; slot++) {
        const Creature *creature = collection_find(collection, trainer->party[slot]);
        is_outmatched |= creature->hp > 0 && creature->level >= level + LEVELS_AHEAD;
    }
    return is_outmatched && (species_set_has(&trainer->caught, species) || rng_percent(rng, UNCAUGHT_HIDES_PERCENT));
}

bool trainer_travel(Trainer *trainer, Collection *collection) {
    if (++trainer->steps_together < STEPS_PER_FRIENDSHIP) {
        return false;
    }
    trainer->steps_together = 0;
    fighter_earn(&trainer->fighter, EXPERIENCE_FOR_TRAVEL);
    for (int slot = 0; slot < trainer->party_count; slot++) {
        creature_befriend(collection_find(collection, trainer->party[slot]), FRIENDSHIP_FOR_TRAVEL);
    }
    return true;
}

void trainer_note_lodge(Trainer *trainer, const Map *map) {
    if (map->has_lodge) {
        text_copy(trainer->lodge_map, sizeof trainer->lodge_map, map->key);
    }
}

Place trainer_lodge(const Trainer *trainer, const Content *content) {
    const Map *map = content_map(content, trainer->lodge_map);
    if (!map || !map->has_lodge) {
        map = content_map(content, content->start.map);
    }
    return map_place(map, map->lodge);
}
