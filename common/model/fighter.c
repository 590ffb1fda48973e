#include "common/model/fighter.h"

#include "common/base/number.h"

DEFINE_WORDS(race_words, "dwarf", "elf", "halfling", "orc");
DEFINE_WORDS(archetype_words, "mage", "necromancer", "warrior", "ranger");
DEFINE_WORDS(energy_type_words, "mana", "stamina");

int race_most_life(Race race) {
    static const int most_life[RACE_COUNT] = {
        [RACE_DWARF] = 80, [RACE_ELF] = 99, [RACE_HALFLING] = 60, [RACE_ORC] = 74};
    return most_life[race];
}

EnergyType archetype_energy(Archetype archetype) {
    return archetype == ARCHETYPE_MAGE || archetype == ARCHETYPE_NECROMANCER ? ENERGY_MANA : ENERGY_STAMINA;
}

static int roll(Rng *rng) {
    return rng_between(rng, 1, 10);
}

Fighter fighter_create(Race race, Archetype archetype, Rng *rng) {
    Fighter fighter = {.race = race, .archetype = archetype, .level = 1, .max_life = race_most_life(race) / 2};
    fighter.life = fighter.max_life;
    fighter.strength = roll(rng);
    fighter.defense = roll(rng);
    fighter.dexterity = roll(rng);
    fighter.energy = roll(rng);
    return fighter;
}

const char *portrait_key(Race race, Archetype archetype) {
#define PORTRAITS(race) \
    { race "-mage", race "-necromancer", race "-warrior", race "-ranger" }
    static const char *const keys[RACE_COUNT][ARCHETYPE_COUNT] = {PORTRAITS("dwarf"), PORTRAITS("elf"),
                                                                  PORTRAITS("halfling"), PORTRAITS("orc")};
    return keys[race][archetype];
}

LevelRolls fighter_level_up(Fighter *fighter, Rng *rng) {
    LevelRolls rolls;
    rolls.life = roll(rng);
    rolls.strength = roll(rng);
    rolls.defense = roll(rng);
    rolls.dexterity = roll(rng);
    fighter->level++;
    fighter->life = fighter->max_life = int_min(fighter->max_life + rolls.life, race_most_life(fighter->race));
    fighter->strength += rolls.strength;
    fighter->defense += rolls.defense;
    fighter->dexterity += rolls.dexterity;
    fighter->energy = ENERGY_MAX;
    if (fighter->level == FIGHTER_LEVEL_MAX) {
        fighter->experience = 0;
    }
    return rolls;
}

Fighter fighter_at_level(Race race, Archetype archetype, int level, Rng *rng) {
    Fighter fighter = fighter_create(race, archetype, rng);
    while (fighter.level < level) {
        fighter_level_up(&fighter, rng);
    }
    return fighter;
}

Fighter fighter_of_average_rolls(Race race, Archetype archetype, int level) {
    int value = level * 11 / 2;
    int life = int_min(race_most_life(race) / 2 + (level - 1) * 11 / 2, race_most_life(race));
    return (Fighter){.race = race,
                     .archetype = archetype,
                     .level = level,
                     .life = life,
                     .max_life = life,
                     .strength = value,
                     .defense = value,
                     .dexterity = value,
                     .energy = ENERGY_MAX};
}

int fighter_experience_to_pass(int level) {
    return level < FIGHTER_LEVEL_MAX ? 40 + 19 * level + level * level : 0;
}

void fighter_earn(Fighter *fighter, int experience) {
    if (fighter->level < FIGHTER_LEVEL_MAX) {
        fighter->experience += experience;
    }
}

bool fighter_pay_for_level(Fighter *fighter) {
    int cost = fighter_experience_to_pass(fighter->level);
    if (cost == 0 || fighter->experience < cost) {
        return false;
    }
    fighter->experience -= cost;
    return true;
}

int life_after(int life, int loss) {
    return life > loss ? life - loss : FALLEN;
}
