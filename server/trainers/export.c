#include "server/trainers/export.h"

#include "common/base/number.h"
#include "proto/trainer_file.h"
#include "server/runtime/handlers.h"
#include "server/trainers/attire_file.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

// What was saved under an older curve may have more than a level now costs, which an import would call impossible.
static int experience_short_of(int experience, int cost) {
    return int_clamp(cost - 1, 0, experience);
}

static void add_creatures(TrainerFile *file, Arena *arena, const Trainer *trainer, const Collection *collection) {
    FileCreature *creatures = ARENA_ARRAY(arena, FileCreature, collection->count);
    int *party = ARENA_ARRAY(arena, int, trainer->party_count);
    int *moonlit = ARENA_ARRAY(arena, int, collection->count);
    for (int i = 0; i < collection->count; i++) {
        const Creature *creature = &collection->entries[i].creature;
        creatures[i] = (FileCreature){
            .species = creature->species,
            .nickname = creature->nickname,
            .gender = creature->gender,
            .level = creature->level,
            .experience = experience_short_of(creature->experience, experience_to_pass(creature->level)),
            .friendship = creature->friendship,
            .talent_hp = creature->talent.hp,
            .talent_attack = creature->talent.attack,
            .talent_defense = creature->talent.defense,
        };
        if (creature->is_moonlit) {
            moonlit[file->moonlit_count++] = i;
        }
        int slot = trainer_party_slot(trainer, creature->id);
        if (slot != NOT_IN_PARTY) {
            party[slot] = i;
        }
    }
    file->creatures = creatures;
    file->creatures_count = collection->count;
    file->moonlit = moonlit;
    file->party = party;
    file->party_count = trainer->party_count;
}

static void add_species(TrainerFile *file, Arena *arena, const Trainer *trainer, const Content *content) {
    SpeciesSet used = trainer->seen;
    species_set_add(&used, trainer->rival.species);
    for (int i = 0; i < file->creatures_count; i++) {
        species_set_add(&used, file->creatures[i].species);
    }
    FileSpecies *listed = ARENA_ARRAY(arena, FileSpecies, content->species_count);
    for (int i = 0; i < content->species_count; i++) {
        int number = content->species[i]->number;
        if (species_set_has(&used, number)) {
            listed[file->species_count++] =
                (FileSpecies){number, content->species[i]->key, species_set_has(&trainer->seen, number),
                              species_set_has(&trainer->caught, number), species_set_has(&trainer->moonlit, number)};
        }
    }
    file->species = listed;
}

static void add_spares(TrainerFile *file, Arena *arena, const Trainer *trainer) {
    FileSpares *spares = ARENA_ARRAY(arena, FileSpares, LANTERN_COUNT);
    for (Lantern lantern = 0; lantern < LANTERN_COUNT; lantern++) {
        if (trainer->spares[lantern] > 0) {
            spares[file->spares_count++] = (FileSpares){lantern, trainer->spares[lantern]};
        }
    }
    file->spares = spares;
}

TrainerFile export_trainer(const Content *content, Arena *arena, const Player *player) {
    const Trainer *trainer = trainer_of(player);
    const Fighter *fighter = &trainer->fighter;
    Place lodge = trainer_lodge(trainer, content);
    TrainerFile file = {
        .lanternwild_trainer = TRAINER_FILE_FORMAT,
        .name = player->account.name,
        .race = fighter->race,
        .archetype = fighter->archetype,
        .level = fighter->level,
        .experience = experience_short_of(fighter->experience, fighter_experience_to_pass(fighter->level)),
        .max_life = fighter->max_life,
        .strength = fighter->strength,
        .defense = fighter->defense,
        .dexterity = fighter->dexterity,
        .energy = fighter->energy,
        .rival = {.name = trainer->rival.name,
                  .species = trainer->rival.species,
                  .battled = trainer->rival.has_battled},
        .record = view_score(&trainer->score),
        .coins = trainer->coins,
        .lessons = trainer->lessons,
        .lanterns = trainer->lanterns,
        .lanterns_count = trainer->lantern_count,
        .map = trainer->place.map,
        .x = trainer->place.at.x,
        .y = trainer->place.at.y,
        .lodge_map = content_map(content, lodge.map)->key,
        .flags = trainer->flags.ids,
        .flags_count = trainer->flags.count,
        .visited = trainer->visited,
        .visited_count = trainer->visited_count,
    };
    attire_export(trainer, arena, &file);
    add_spares(&file, arena, trainer);
    add_creatures(&file, arena, trainer, collection_of(player));
    add_species(&file, arena, trainer, content);
    return file;
}

void handle_trainer_export(Call *call, const Empty *params, TrainerFile *result) {
    *result = export_trainer(call->runtime->content, &call->runtime->scratch, call->player);
}
