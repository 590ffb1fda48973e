#include "common/trainer/mending.h"

#include "common/base/number.h"

bool mend_creature(Creature *creature, const Content *content) {
    const Species *species = content_species(content, creature->species);
    if (species) {
        creature->hp = int_min(creature->hp, creature_max_hp(creature, species));
    }
    return species != NULL;
}

void mend_trainer(Trainer *trainer, const Content *content) {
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

static bool mend_team(Team *team, const Content *content) {
    bool is_whole = true;
    for (int slot = 0; slot < team->count; slot++) {
        is_whole &= mend_creature(&team->members[slot].creature, content);
    }
    return is_whole;
}

static bool has_its_monsters(const DuelParty *party, const Content *content) {
    bool is_whole = true;
    for (const Duelist *member = party->members; member < party->members + party->count; member++) {
        is_whole &= !member->is_monster || content_monster(content, member->monster.key);
    }
    return is_whole;
}

bool mend_fight(Fight *fight, const Content *content) {
    bool is_whole = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        is_whole &= fight_kind_is_in_person(fight->kind) ? has_its_monsters(&fight->duel.parties[side], content)
                                                         : mend_team(&fight->battle.teams[side], content);
        Lineup lineup = fight_lineup(fight, side);
        is_whole &= lineup.active < lineup.size;
    }
    return is_whole;
}
