#include "proto/bestiary_views.h"

#include "common/story/progress.h"
#include "proto/content_views.h"

Bestiary view_bestiary(const Content *content, Arena *arena, const Trainer *trainer) {
    SpeciesSummary *list = ARENA_ARRAY(arena, SpeciesSummary, content->species_count);
    for (int i = 0; i < content->species_count; i++) {
        const Species *species = content->species[i];
        list[i] = (SpeciesSummary){
            .number = species->number,
            .name = species->name,
            .types = species->types,
            .types_count = species->type_count,
            .seen = species_set_has(&trainer->seen, species->number),
            .caught = species_set_has(&trainer->caught, species->number),
            .has_starter = species->is_starter,
            .moonlit = species_set_has(&trainer->moonlit, species->number),
        };
        while (species->is_starter && content->starters[list[i].starter] != species) {
            list[i].starter++;
        }
    }
    return (Bestiary){list, content->species_count};
}

static AttackView view_attack(const Attack *attack) {
    return (AttackView){
        attack->name,  attack->type,   attack->description,
        attack->power, attack->effect, attack->effect == EFFECT_NONE ? NULL : effect_text(attack->effect)->description};
}

static int list_family(const Species *species, StageView family[static FAMILY_MAX]) {
    while (species->grows_from) {
        species = species->grows_from;
    }
    int count = 0;
    for (Growth growth = {.into = species}; growth.into; growth = growth.into->growth) {
        family[count++] = (StageView){
            .number = growth.into->number,
            .name = growth.into->name,
            .at_level = growth.cause == GROWS_BY_LEVEL ? growth.threshold : 0,
            .at_friendship = growth.cause == GROWS_BY_FRIENDSHIP ? growth.threshold : 0,
        };
    }
    return count;
}

static bool lives_on(const Map *map, int number) {
    bool is_found = false;
    for (int i = 0; i < map->wild_count; i++) {
        is_found |= map->wild[i].species == number;
    }
    return is_found;
}

static int list_habitats(const Content *content, int number, Text habitats[static HABITATS_MAX]) {
    int count = 0;
    for (const Map *map = content->maps; map < content->maps + content->map_count && count < HABITATS_MAX; map++) {
        if (lives_on(map, number) || map_offers_meeting(map, number)) {
            habitats[count++] = map->name;
        }
    }
    return count;
}

SpeciesView view_species(const Content *content, Arena *arena, const Species *species) {
    Type *weaknesses = ARENA_ARRAY(arena, Type, TYPE_COUNT);
    Text *habitats = ARENA_ARRAY(arena, Text, HABITATS_MAX);
    StageView *family = ARENA_ARRAY(arena, StageView, FAMILY_MAX);
    return (SpeciesView){
        .number = species->number,
        .name = species->name,
        .types = species->types,
        .types_count = species->type_count,
        .weaknesses = weaknesses,
        .weaknesses_count = type_set_list(species->weaknesses, weaknesses),
        .catch_rate = species->catch_rate,
        .speed = species->speed,
        .weight_kg = species->weight_hg,
        .base = {species->base.hp, species->base.attack, species->base.defense},
        .has_female_percent = species->female_percent != GENDERLESS,
        .female_percent = species->female_percent,
        .normal = view_attack(&species->normal),
        .special = view_attack(&species->special),
        .inflicts = content->chart.inflicts[species->types[0]],
        .lore = species->lore,
        .family = family,
        .family_count = list_family(species, family),
        .habitats = habitats,
        .habitats_count = list_habitats(content, species->number, habitats),
        .figure = figure_to_view(species->figure, arena),
        .has_trait = species->trait != TRAIT_NONE,
        .trait = {words_at(&trait_words, (int)species->trait), trait_text(species->trait)->name,
                  trait_text(species->trait)->description},
        .temper = species->temper,
        .rare = species->is_rare,
        .has_moonlit = true,
        .moonlit = {species->moonlit->dyes, species->moonlit->dye_count, species->moonlit->colours,
                    species->figure->colour_count},
    };
}
