#include "server/trainers/import.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/trainer/reconcile.h"
#include "proto/trainer_file.h"
#include "server/runtime/ids.h"
#include "server/trainers/attire_file.h"
#include "server/trainers/census.h"
#include "server/trainers/trainers.h"

typedef struct Customs {
    const TrainerFile *file;
    const Content *content;
    const char *keys[SPECIES_NUMBER_MAX + 1];       // by the file's number; NULL if it does not list one
    const Species *species[SPECIES_NUMBER_MAX + 1]; // the same; NULL if this server lacks it
    Arrival *arrival;
    Problem *problem;
} Customs;

static bool check_value(const Customs *customs, const char *what, int value, int lowest, int highest) {
    return (value >= lowest && value <= highest) ||
           FAIL(customs->problem, "A level %d %s cannot have %d %s, but only %d to %d.", customs->file->level,
                words_at(&race_words, (int)customs->file->race), value, what, lowest, highest);
}

// Each level, the first included, rolls 1 to 10 for each value.
static bool read_fighter(const Customs *customs) {
    enum { ROLL_MAX = 10 };
    const TrainerFile *file = customs->file;
    int level = file->level;
    int most_life = race_most_life(file->race);
    customs->arrival->trainer.fighter = (Fighter){
        .race = file->race,
        .archetype = file->archetype,
        .level = level,
        .experience = file->experience,
        .life = file->max_life,
        .max_life = file->max_life,
        .strength = file->strength,
        .defense = file->defense,
        .dexterity = file->dexterity,
        .energy = file->energy,
    };
    return check_value(customs, "life", file->max_life, int_min(most_life / 2 + level - 1, most_life),
                       int_min(most_life / 2 + ROLL_MAX * (level - 1), most_life)) &&
           check_value(customs, "strength", file->strength, level, ROLL_MAX * level) &&
           check_value(customs, "defense", file->defense, level, ROLL_MAX * level) &&
           check_value(customs, "dexterity", file->dexterity, level, ROLL_MAX * level) &&
           check_value(customs, "energy", file->energy, level > 1 ? ENERGY_MAX : 1, ENERGY_MAX) &&
           check_value(customs, "experience", file->experience, 0, int_max(0, fighter_experience_to_pass(level) - 1));
}

static const Species *species_with_key(const Content *content, const char *key) {
    for (int i = 0; i < content->species_count; i++) {
        if (text_equal(content->species[i]->key, key)) {
            return content->species[i];
        }
    }
    return NULL;
}

static bool read_bestiary(Customs *customs) {
    Trainer *trainer = &customs->arrival->trainer;
    for (int i = 0; i < customs->file->species_count; i++) {
        const FileSpecies *entry = &customs->file->species[i];
        if (customs->keys[entry->number]) {
            return FAIL(customs->problem, "The file lists species number %d twice.", entry->number);
        }
        const Species *species = species_with_key(customs->content, entry->key);
        customs->keys[entry->number] = entry->key;
        customs->species[entry->number] = species;
        customs->arrival->species_left_out += !species;
        if (species && entry->caught) {
            trainer_record_owning(trainer, &(Creature){.species = species->number, .is_moonlit = entry->moonlit});
        } else if (species && entry->seen) {
            species_set_add(&trainer->seen, species->number);
        }
    }
    return true;
}

static const Species *find_species(const Customs *customs, int number, const char *whose) {
    if (!customs->keys[number]) {
        problem_set(customs->problem, "%s is of species number %d, which the file does not list.", whose, number);
    } else if (!customs->species[number]) {
        problem_set(customs->problem, "%s is of the species '%s', which this server does not have.", whose,
                    customs->keys[number]);
    }
    return customs->species[number];
}

static bool read_rival(const Customs *customs) {
    const RivalView *given = &customs->file->rival;
    Rival *rival = &customs->arrival->trainer.rival;
    const Species *species = find_species(customs, given->species, "The rival's creature");
    rival->species = species ? species->number : 0;
    rival->has_battled = given->battled;
    return species &&
           text_clean(rival->name, sizeof rival->name, NAME_COLUMNS, given->name, "The rival's name",
                      customs->problem) &&
           (rival->name[0] != '\0' || FAIL(customs->problem, "The rival has no name."));
}

// A creature keeps its gender as it grows, so any earlier stage may account for it.
static bool can_have_gender(const Species *species, Gender gender) {
    for (; species; species = species->grows_from) {
        if ((species->female_percent == GENDERLESS) == (gender == GENDER_NONE)) {
            return true;
        }
    }
    return false;
}

static bool read_creature(const Customs *customs, int index) {
    const FileCreature *given = &customs->file->creatures[index];
    char whose[NAME_SIZE];
    char whose_name[NAME_SIZE];
    text_format(whose, sizeof whose, "Creature %d", index + 1);
    text_format(whose_name, sizeof whose_name, "The name of creature %d", index + 1);
    const Species *species = find_species(customs, given->species, whose);
    Creature creature = {.id = index + 1,
                         .species = species ? species->number : 0,
                         .gender = given->gender,
                         .talent = {given->talent_hp, given->talent_attack, given->talent_defense},
                         .level = given->level,
                         .experience = given->experience,
                         .friendship = given->friendship};
    if (!species || !text_clean(creature.nickname, sizeof creature.nickname, NAME_COLUMNS, given->nickname, whose_name,
                                customs->problem)) {
        return false;
    }
    if (!can_have_gender(species, creature.gender)) {
        return FAIL(customs->problem, "%s is a %s, whose gender cannot be %s.", whose, species->name,
                    words_at(&gender_words, (int)creature.gender));
    }
    if (creature.experience >= int_max(1, experience_to_pass(creature.level))) {
        return FAIL(customs->problem, "%s cannot have %d experience at level %d.", whose, creature.experience,
                    creature.level);
    }
    creature_heal(&creature, species);
    collection_put(&customs->arrival->collection, &creature);
    trainer_record_catch(&customs->arrival->trainer, species->number);
    return true;
}

static bool read_creatures(const Customs *customs) {
    const TrainerFile *file = customs->file;
    Trainer *trainer = &customs->arrival->trainer;
    for (int i = 0; i < file->creatures_count; i++) {
        if (!read_creature(customs, i)) {
            return false;
        }
    }
    for (int slot = 0; slot < file->party_count; slot++) {
        CreatureId id = file->party[slot] + 1;
        if (id > file->creatures_count || trainer_party_slot(trainer, id) != NOT_IN_PARTY) {
            return FAIL(customs->problem, "The party names a creature twice, or one that is not in the file.");
        }
        trainer->party[trainer->party_count++] = id;
    }
    return file->party_count > 0 || FAIL(customs->problem, "The party is empty.");
}

static bool read_colourings(const Customs *customs) {
    for (int i = 0; i < customs->file->moonlit_count; i++) {
        Creature *creature = collection_find(&customs->arrival->collection, customs->file->moonlit[i] + 1);
        if (!creature) {
            return FAIL(customs->problem, "The list of moonlit creatures names one that is not in the file.");
        }
        creature->is_moonlit = true;
        trainer_record_owning(&customs->arrival->trainer, creature);
    }
    return true;
}

// As with a saved game, a trainer whose spot has been built over wakes at the lodge.
static bool read_places(const Customs *customs) {
    const TrainerFile *file = customs->file;
    Trainer *trainer = &customs->arrival->trainer;
    const Map *map = content_map(customs->content, file->map);
    if (!map) {
        return FAIL(customs->problem, "The trainer stands on the map '%s', which this server does not have.",
                    file->map);
    }
    if (!content_map(customs->content, file->lodge_map)) {
        return FAIL(customs->problem, "The trainer last rested on the map '%s', which this server does not have.",
                    file->lodge_map);
    }
    trainer->place = map_place(map, (Point){file->x, file->y});
    text_copy(trainer->lodge_map, sizeof trainer->lodge_map, file->lodge_map);
    reconcile_trainer(trainer, customs->content);
    for (int i = 0; i < file->visited_count; i++) {
        trainer->visited[trainer->visited_count++] = file->visited[i];
    }
    return true;
}

static void read_belongings(const TrainerFile *file, Trainer *trainer) {
    trainer->coins = file->coins;
    trainer->lessons = file->lessons;
    for (int i = 0; i < file->lanterns_count; i++) {
        trainer_add_lantern(trainer, file->lanterns[i]);
    }
    for (int i = 0; i < file->spares_count; i++) {
        trainer->spares[file->spares[i].lantern] = file->spares[i].count;
    }
    for (int i = 0; i < file->flags_count; i++) {
        flags_add(&trainer->flags, file->flags[i]);
    }
}

// The limit leaves room to go on counting.
static bool read_record(const Customs *customs) {
    const ScoreView *record = &customs->file->record;
    const int counts[] = {record->battles_won, record->battles_lost, record->duels_won, record->duels_lost,
                          record->monsters_beaten};
    customs->arrival->trainer.score = (Score){counts[0], counts[1], counts[2], counts[3], counts[4]};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        if (counts[i] > VALUE_MAX) {
            return FAIL(customs->problem, "The record counts more than %d fights of one kind.", VALUE_MAX);
        }
    }
    return true;
}

bool import_check(const TrainerFile *file, const Content *content, Arrival *arrival, Problem *problem) {
    Customs customs = {.file = file, .content = content, .arrival = arrival, .problem = problem};
    *arrival = (Arrival){0};
    read_belongings(file, &arrival->trainer);
    attire_import(file, &arrival->trainer);
    return (file->lanternwild_trainer <= TRAINER_FILE_FORMAT ||
            FAIL(problem, "The file is from a newer version of Lanternwild than this server.")) &&
           read_fighter(&customs) && read_record(&customs) && read_bestiary(&customs) && read_rival(&customs) &&
           read_creatures(&customs) && read_colourings(&customs) && read_places(&customs);
}

void arrival_free(Arrival *arrival) {
    flags_free(&arrival->trainer.flags);
    collection_free(&arrival->collection);
}

void import_settle(Runtime *runtime, Player *player, const Arrival *arrival) {
    Trainer *trainer = trainer_of(player);
    *trainer = arrival->trainer;
    trainer->id = player->account.id;
    trainer->flags = flags_copy(&arrival->trainer.flags);
    TRAINER_PART(player)->exists = true;
    for (int i = 0; i < arrival->collection.count; i++) {
        Creature creature = arrival->collection.entries[i].creature;
        int slot = trainer_party_slot(&arrival->trainer, creature.id);
        creature.id = ids_next(runtime, ID_CREATURE);
        if (slot != NOT_IN_PARTY) {
            trainer->party[slot] = creature.id;
        }
        collection_put(collection_of(player), &creature);
        trainers_save_creature(runtime, player, creature.id);
    }
    census_count(runtime, &trainer->fighter);
    trainers_save(runtime, player);
}
