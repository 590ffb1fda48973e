// A trainer as a fighter: race, archetype, rolled values and levels. A plain value.
#pragma once

#include "common/base/rng.h"
#include "common/base/words.h"

typedef enum Race { RACE_DWARF, RACE_ELF, RACE_HALFLING, RACE_ORC, RACE_COUNT } Race;
extern const Words race_words;

typedef enum Archetype {
    ARCHETYPE_MAGE,
    ARCHETYPE_NECROMANCER,
    ARCHETYPE_WARRIOR,
    ARCHETYPE_RANGER,
    ARCHETYPE_COUNT
} Archetype;
extern const Words archetype_words;

typedef enum EnergyType { ENERGY_MANA, ENERGY_STAMINA } EnergyType;
extern const Words energy_type_words;

#define DEFAULT_RACE RACE_ELF
#define DEFAULT_ARCHETYPE ARCHETYPE_MAGE

enum { FIGHTER_LEVEL_MAX = 20, ENERGY_MAX = 10, FALLEN = -1 };

typedef struct Fighter {
    Race race;
    Archetype archetype;
    int level;
    int experience; // earned toward the next level
    int life;
    int max_life;
    int strength;
    int defense;
    int dexterity;
    int energy;
} Fighter;

// What one level brought.
typedef struct LevelRolls {
    int life; // as rolled, though the race's limit may have cut it short
    int strength;
    int defense;
    int dexterity;
} LevelRolls;

Fighter fighter_create(Race race, Archetype archetype, Rng *rng);
int race_most_life(Race race);
EnergyType archetype_energy(Archetype archetype);

// The key of the figure that shows this race and archetype.
const char *portrait_key(Race race, Archetype archetype);

// The one way to gain a level, for a fighter below the last.
LevelRolls fighter_level_up(Fighter *fighter, Rng *rng);

// A fighter who has been through every level up to this one.
Fighter fighter_at_level(Race race, Archetype archetype, int level, Rng *rng);

// A fighter whose every roll was the average, 5.5, with each total rounded down.
Fighter fighter_of_average_rolls(Race race, Archetype archetype, int level);

// What leaving a level costs, and 0 at the last.
int fighter_experience_to_pass(int level);
void fighter_earn(Fighter *fighter, int experience);

// Spends the experience for one level, if there is enough. The caller must then call fighter_level_up.
bool fighter_pay_for_level(Fighter *fighter);

// Life after a loss: FALLEN rather than 0 or less.
int life_after(int life, int loss);
