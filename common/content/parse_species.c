#include "common/base/memory.h"
#include "common/content/loader.h"
#include "common/model/creature.h"

#include <strings.h>

enum { VALUE_MAX = 255, POWER_MAX = 200, WEIGHT_HG_MAX = 99999 };

typedef enum SpeciesKey {
    KEY_NUMBER,
    KEY_NAME,
    KEY_TYPES,
    KEY_STARTER,
    KEY_BASE_HP,
    KEY_BASE_ATTACK,
    KEY_BASE_DEFENSE,
    KEY_SPEED,
    KEY_CATCH_RATE,
    KEY_WEIGHT,
    KEY_FEMALE_PERCENT,
    KEY_NORMAL,
    KEY_SPECIAL,
    KEY_NORMAL_EFFECT,
    KEY_SPECIAL_EFFECT,
    KEY_TRAIT,
    KEY_TEMPER,
    KEY_MANNER,
    KEY_RARE,
    KEY_LORE,
    KEY_GROWS,
} SpeciesKey;

static const SheetKey key_rows[] = {
    [KEY_NUMBER] = {"number", OCCURS_ONCE},
    [KEY_NAME] = {"name", OCCURS_ONCE},
    [KEY_TYPES] = {"types", OCCURS_ONCE},
    [KEY_STARTER] = {"starter", OCCURS_AT_MOST_ONCE},
    [KEY_BASE_HP] = {"base_hp", OCCURS_ONCE},
    [KEY_BASE_ATTACK] = {"base_attack", OCCURS_ONCE},
    [KEY_BASE_DEFENSE] = {"base_defense", OCCURS_ONCE},
    [KEY_SPEED] = {"speed", OCCURS_ONCE},
    [KEY_CATCH_RATE] = {"catch_rate", OCCURS_ONCE},
    [KEY_WEIGHT] = {"weight_kg", OCCURS_ONCE},
    [KEY_FEMALE_PERCENT] = {"female_percent", OCCURS_ONCE},
    [KEY_NORMAL] = {"normal", OCCURS_ONCE},
    [KEY_SPECIAL] = {"special", OCCURS_ONCE},
    [KEY_NORMAL_EFFECT] = {"normal_effect", OCCURS_AT_MOST_ONCE},
    [KEY_SPECIAL_EFFECT] = {"special_effect", OCCURS_AT_MOST_ONCE},
    [KEY_TRAIT] = {"trait", OCCURS_AT_MOST_ONCE},
    [KEY_TEMPER] = {"temper", OCCURS_AT_MOST_ONCE},
    [KEY_MANNER] = {"manner", OCCURS_AT_MOST_ONCE},
    [KEY_RARE] = {"rare", OCCURS_AT_MOST_ONCE},
    [KEY_LORE] = {"lore", OCCURS_ONCE},
    [KEY_GROWS] = {"grows", OCCURS_AT_MOST_ONCE},
};

static Species *find_species(const Loader *loader, const char *key) {
    for (int number = 1; number <= SPECIES_NUMBER_MAX; number++) {
        Species *species = loader->content->species_by_number[number];
        if (species && text_equal(species->key, key)) {
            return species;
        }
    }
    return NULL;
}

const Species *loader_species(const Loader *loader, const char *key) {
    return find_species(loader, key);
}

static void read_number(const Loader *loader, Sheet *sheet, Species *species) {
    species->number = sheet_integer(sheet, "number", 1, SPECIES_NUMBER_MAX);
    const Species *holder = content_species(loader->content, species->number);
    if (holder) {
        sheet_fail(sheet, "number %d already belongs to %s", species->number, holder->name);
    }
}

static void read_name(const Loader *loader, Sheet *sheet, Species *species) {
    species->name = sheet_text(sheet, "name", SPECIES_NAME_COLUMNS);
    text_fold(species->folded_name, sizeof species->folded_name, species->name);
    for (int number = 1; number <= SPECIES_NUMBER_MAX; number++) {
        const Species *other = content_species(loader->content, number);
        if (other && strcasecmp(other->name, species->name) == 0) {
            sheet_fail(sheet, "number %d is already called %s", number, other->name);
        }
    }
}

static void read_types(const Loader *loader, Sheet *sheet, Species *species) {
    do {
        Type type = (Type)sheet_word(sheet, "a type", &type_words);
        if (species->type_count == SPECIES_TYPES_MAX || (species->type_count == 1 && species->types[0] == type)) {
            sheet_fail(sheet, "a species has one type, or two different ones");
            return;
        }
        species->types[species->type_count++] = type;
        species->weaknesses |= loader->content->chart.beaten_by[type];
    } while (sheet_has_more(sheet));
}

static int read_female_percent(Sheet *sheet) {
    const char *token = sheet_token(sheet, "female_percent");
    int64_t percent = GENDERLESS;
    if (strcasecmp(token, "none") != 0 && !text_to_integer(token, 0, 100, &percent)) {
        sheet_fail(sheet, "female_percent must be a whole number from 0 to 100, or none");
    }
    return (int)percent;
}

static void read_attack(Sheet *sheet, Attack *attack) {
    attack->name = sheet_text(sheet, "the attack's name", ATTACK_NAME_COLUMNS);
    attack->type = (Type)sheet_word(sheet, "the attack's type", &type_words);
    attack->power = sheet_integer(sheet, "the attack's power", 1, POWER_MAX);
    attack->description = sheet_text(sheet, "the attack's sentence", ATTACK_SENTENCE_COLUMNS);
}

static Effect read_effect(Sheet *sheet, bool is_special) {
    Effect effect = (Effect)sheet_word(sheet, "an effect", &effect_words);
    if (effect != EFFECT_NONE && effect_is_special(effect) != is_special) {
        sheet_fail(sheet, "%s is an effect for %s", words_at(&effect_words, (int)effect),
                   is_special ? "a normal attack, not for a special" : "a special, not for a normal attack");
    }
    return effect;
}

static void read_growth(Loader *loader, Sheet *sheet, Species *species) {
    const char *into = sheet_content_key(sheet, "the species that it grows into");
    Growth *growth = &species->growth;
    growth->cause = (GrowthCause)sheet_word(sheet, "the cause", &growth_cause_words);
    growth->threshold = growth->cause == GROWS_BY_LEVEL ? sheet_integer(sheet, "the level", 2, LEVEL_MAX)
                                                        : sheet_integer(sheet, "the friendship", 1, FRIENDSHIP_MAX);
    if (loader->growth_count < SPECIES_NUMBER_MAX) {
        loader->growths[loader->growth_count++] = (GrowthLink){*sheet, species, into};
    }
}

static void read_line(Loader *loader, Sheet *sheet, Species *species, SpeciesKey key) {
    const char *what = key_rows[key].name;
    switch (key) {
    case KEY_NUMBER: read_number(loader, sheet, species); break;
    case KEY_NAME: read_name(loader, sheet, species); break;
    case KEY_TYPES: read_types(loader, sheet, species); break;
    case KEY_STARTER: species->is_starter = sheet_yes(sheet, what); break;
    case KEY_BASE_HP: species->base.hp = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_BASE_ATTACK: species->base.attack = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_BASE_DEFENSE: species->base.defense = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_SPEED: species->speed = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_CATCH_RATE: species->catch_rate = sheet_integer(sheet, what, 1, VALUE_MAX); break;
    case KEY_WEIGHT: species->weight_hg = sheet_tenths(sheet, what, 1, WEIGHT_HG_MAX); break;
    case KEY_FEMALE_PERCENT: species->female_percent = read_female_percent(sheet); break;
    case KEY_NORMAL: read_attack(sheet, &species->normal); break;
    case KEY_SPECIAL: read_attack(sheet, &species->special); break;
    case KEY_NORMAL_EFFECT: species->normal.effect = read_effect(sheet, false); break;
    case KEY_SPECIAL_EFFECT: species->special.effect = read_effect(sheet, true); break;
    case KEY_TRAIT: species->trait = (Trait)sheet_word(sheet, "a trait", &trait_words); break;
    case KEY_TEMPER: species->temper = (Temper)sheet_word(sheet, "a temper", &temper_words); break;
    case KEY_MANNER: species->manner = (Manner)sheet_word(sheet, "a manner", &manner_words); break;
    case KEY_RARE: species->is_rare = sheet_yes(sheet, what); break;
    case KEY_LORE: species->lore = sheet_text(sheet, what, LORE_COLUMNS); break;
    case KEY_GROWS: read_growth(loader, sheet, species); break;
    }
}

static void enrol_starter(Content *content, Sheet *sheet, const Species *species) {
    static const Type types[] = {
        [STARTER_FIRE] = TYPE_FIRE, [STARTER_WATER] = TYPE_WATER, [STARTER_PLANT] = TYPE_PLANT};
    for (int i = 0; i < STARTER_COUNT; i++) {
        if (!content->starters[i] && species->type_count == 1 && species->types[0] == types[i] &&
            species->normal.type == types[i] && species->special.type == types[i]) {
            content->starters[i] = species;
            return;
        }
    }
    sheet_fail(sheet, "there is one starter each of fire, water and plant, with both attacks of its only type");
}

// For a species with no `manner` line.
static Manner usual_manner(const Species *species) {
    if (species->temper == TEMPER_SKITTISH || species->temper == TEMPER_FIERCE) {
        return species->temper == TEMPER_SKITTISH ? MANNER_SHY : MANNER_PROWLING;
    }
    if (species_has_type(species, TYPE_BUG) || species_has_type(species, TYPE_GHOST) ||
        species_has_type(species, TYPE_FAIRY)) {
        return MANNER_DRAWN;
    }
    return species->temper == TEMPER_PLACID ? MANNER_ASLEEP : MANNER_CURIOUS;
}

void parse_species(Loader *loader, Sheet *sheet) {
    const SheetKeys keys = {key_rows, COUNT_OF(key_rows)};
    Content *content = loader->content;
    Species *species = ARENA_ARRAY(&content->arena, Species, 1);
    species->key = sheet->key;
    bool has_manner = false;
    for (int key = sheet_next(sheet, keys); key != SHEET_END; key = sheet_next(sheet, keys)) {
        read_line(loader, sheet, species, (SpeciesKey)key);
        has_manner |= key == KEY_MANNER;
    }
    if (!sheet_end_record(sheet, keys)) {
        return;
    }
    species->manner = has_manner ? species->manner : usual_manner(species);
    const NamedFigure *named = content_named_figure(content, species->key);
    if (named) {
        species->figure = &named->figure;
        species->moonlit = &named->moonlit;
    } else {
        sheet_fail(sheet, "its figure, figures/%s.txt, is missing", species->key);
    }
    if (species->is_starter) {
        enrol_starter(content, sheet, species);
    }
    content->species_by_number[species->number] = species;
}

static void link_growth(const Loader *loader, GrowthLink *link) {
    Species *into = find_species(loader, link->into);
    if (!into) {
        sheet_fail(&link->source, "there is no species/%s.txt to grow into", link->into);
        return;
    }
    if (into->grows_from) {
        sheet_fail(&link->source, "%s already grows into %s", into->grows_from->name, into->name);
    }
    int stages = 1;
    for (const Species *later = into; later; later = later->growth.into) {
        stages += later == link->species ? FAMILY_MAX : 1;
    }
    for (const Species *earlier = link->species->grows_from; earlier; earlier = earlier->grows_from) {
        stages++;
    }
    if (stages > FAMILY_MAX) {
        sheet_fail(&link->source, "a family has at most %d stages, and does not go round", FAMILY_MAX);
    }
    link->species->growth.into = into;
    into->grows_from = link->species;
}

bool link_species(Loader *loader) {
    Content *content = loader->content;
    for (int i = 0; i < loader->growth_count; i++) {
        link_growth(loader, &loader->growths[i]);
        if (loader->growths[i].source.failed) {
            return false;
        }
    }
    for (int number = 1; number <= SPECIES_NUMBER_MAX; number++) {
        if (content->species_by_number[number]) {
            content->species[content->species_count++] = content->species_by_number[number];
        }
    }
    for (int i = 0; i < STARTER_COUNT; i++) {
        if (!content->starters[i]) {
            return FAIL(loader->problem, "species/: no %s species is marked as a starter.", starter_words.list[i]);
        }
    }
    return true;
}
