// What all creatures of one species share. The Content owns each Species and everything that it points to.
#pragma once

#include "common/base/limits.h"
#include "common/model/kit.h"
#include "common/model/type.h"

enum {
    SPECIES_TYPES_MAX = 2,
    FAMILY_MAX = 3,
    SPECIES_NAME_COLUMNS = 12,
    ATTACK_NAME_COLUMNS = 16,
    ATTACK_SENTENCE_COLUMNS = 72,
    LORE_COLUMNS = 220,
    GENDERLESS = -1,
};

// The three values that grow with level: a species' base values, a creature's talents, or its current ones.
typedef struct Stats {
    int hp;
    int attack;
    int defense;
} Stats;

typedef struct Attack {
    const char *name;
    const char *description;
    Type type;
    int power;
    Effect effect;
} Attack;

typedef enum GrowthCause { GROWS_BY_LEVEL, GROWS_BY_FRIENDSHIP } GrowthCause;
extern const Words growth_cause_words;

// How a wild one that can be seen behaves towards a trainer (roaming.h).
typedef enum Manner { MANNER_CURIOUS, MANNER_SHY, MANNER_ASLEEP, MANNER_DRAWN, MANNER_PROWLING } Manner;
extern const Words manner_words;

typedef struct Species Species;

typedef struct Growth {
    const Species *into; // NULL for a final stage
    GrowthCause cause;
    int threshold;
} Growth;

struct Species {
    int number;
    const char *key;
    const char *name;
    char folded_name[NAME_SIZE]; // for searching and ordering
    const char *lore;
    Type types[SPECIES_TYPES_MAX];
    int type_count;
    TypeSet weaknesses;
    Stats base;
    int speed;
    int catch_rate;
    int weight_hg;      // tenths of a kilogram, which keeps the iron lantern's boundaries exact
    int female_percent; // or GENDERLESS
    Attack normal;
    Attack special;
    Trait trait;
    Temper temper;
    Manner manner;
    Growth growth;
    const Species *grows_from;
    const struct Figure *figure;
    const struct Colouring *moonlit; // of its figure
    bool is_starter;
    bool is_rare;
};

// A set of species numbers, such as those that a trainer has seen.
typedef struct SpeciesSet {
    uint8_t bits[SPECIES_NUMBER_MAX / 8 + 1];
} SpeciesSet;

static inline const Attack *species_attack(const Species *species, bool is_special) {
    return is_special ? &species->special : &species->normal;
}

bool species_has_type(const Species *species, Type type);
void species_set_add(SpeciesSet *set, int number);
bool species_set_has(const SpeciesSet *set, int number);
int species_set_count(const SpeciesSet *set);
