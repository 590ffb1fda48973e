#include "common/model/creature.h"

#include "common/base/number.h"

#include <math.h>

DEFINE_WORDS(gender_words, "female", "male", "none");

Creature creature_create(const Species *species, int level, Rng *rng) {
    Creature creature = {
        .species = species->number, .gender = GENDER_NONE, .level = level, .friendship = FRIENDSHIP_START};
    creature.talent.hp = rng_between(rng, 0, TALENT_MAX);
    creature.talent.attack = rng_between(rng, 0, TALENT_MAX);
    creature.talent.defense = rng_between(rng, 0, TALENT_MAX);
    if (species->female_percent != GENDERLESS) {
        creature.gender = rng_percent(rng, species->female_percent) ? GENDER_FEMALE : GENDER_MALE;
    }
    creature_heal(&creature, species);
    return creature;
}

Creature creature_create_wild(const Species *species, int level, Rng *rng) {
    Rng aside = rng_aside(rng);
    Creature creature = creature_create(species, level, rng);
    creature.is_moonlit = rng_between(&aside, 1, MOONLIT_ODDS) == 1;
    return creature;
}

const char *creature_name(const Creature *creature, const Species *species) {
    return creature->nickname[0] != '\0' ? creature->nickname : species->name;
}

int creature_max_hp(const Creature *creature, const Species *species) {
    return 12 + creature->level * (species->base.hp + 60 + creature->talent.hp) / 50;
}

Stats creature_stats(const Creature *creature, const Species *species) {
    return (Stats){
        .hp = creature_max_hp(creature, species),
        .attack = 5 + creature->level * (species->base.attack + creature->talent.attack) / 50,
        .defense = 5 + creature->level * (species->base.defense + creature->talent.defense) / 50,
    };
}

int creature_cp(const Creature *creature, const Species *species) {
    Stats stats = creature_stats(creature, species);
    return int_max(10, (int)(stats.attack * sqrt((double)stats.defense * stats.hp) / 10));
}

bool creature_reconcile(Creature *creature, const Species *species) {
    if (species) {
        creature->hp = int_min(creature->hp, creature_max_hp(creature, species));
    }
    return species != NULL;
}

void creature_heal(Creature *creature, const Species *species) {
    creature->hp = creature_max_hp(creature, species);
}

void creature_befriend(Creature *creature, int change) {
    creature->friendship = int_clamp(creature->friendship + change, 0, FRIENDSHIP_MAX);
}

int experience_to_pass(int level) {
    return level < LEVEL_MAX ? 10 * level + level * level / 2 : 0;
}

int experience_for_foe(int level) {
    return 7 * (level + 2);
}

int experience_share(int experience, int own_level, int foe_level) {
    return int_max(1, experience * int_clamp(100 - 20 * (own_level - foe_level), 5, 100) / 100);
}

// A rise in maximum HP arrives as HP too, but does not wake a fainted creature.
static void keep_wounds(Creature *creature, const Species *species, int old_max_hp) {
    if (creature->hp > 0) {
        creature->hp = int_max(1, creature->hp + creature_max_hp(creature, species) - old_max_hp);
    }
}

int creature_earn(Creature *creature, const Species *species, int experience) {
    if (creature->level >= LEVEL_MAX) {
        return 0;
    }
    int earned = creature->friendship >= FRIENDSHIP_CLOSE ? experience + experience / 4 : experience;
    int old_max_hp = creature_max_hp(creature, species);
    creature->experience += earned;
    while (creature->level < LEVEL_MAX && creature->experience >= experience_to_pass(creature->level)) {
        creature->experience -= experience_to_pass(creature->level);
        creature->level++;
    }
    if (creature->level == LEVEL_MAX) {
        creature->experience = 0;
    }
    keep_wounds(creature, species, old_max_hp);
    return earned;
}

bool creature_can_grow(const Creature *creature, const Species *species) {
    const Growth *growth = &species->growth;
    int progress = growth->cause == GROWS_BY_LEVEL ? creature->level : creature->friendship;
    return growth->into && progress >= growth->threshold;
}

void creature_grow(Creature *creature, const Species *species) {
    int old_max_hp = creature_max_hp(creature, species);
    creature->species = species->growth.into->number;
    keep_wounds(creature, species->growth.into, old_max_hp);
}
