// The story's fights against monsters, the trainers who may meet them, and a search for a way to win each.
#pragma once

#include "common/content/content.h"
#include "common/fight/duel/duel.h"

enum { ENCOUNTERS_MAX = 64, LINE_ROUNDS_MAX = 48 };

typedef struct Encounter {
    const Map *map;
    const MonsterGroup *monsters;
    bool is_in_hollow;
    bool is_last; // of its hollow
    const SceneFight *scene_fight;
} Encounter;

typedef struct Encounters {
    Encounter list[ENCOUNTERS_MAX];
    int count;
} Encounters;

// Those that one trainer can fight, and the great monsters.
Encounters list_encounters(const Content *content);
Encounters list_great_encounters(const Content *content);

// False if it has a monster of fixed values, such as the standard one.
bool encounter_scales(const Encounter *encounter);

// Begun, with the trainer in the first seat.
Duel encounter_duel(const Encounter *encounter, Fighter fighter, bool is_warded, Rng *rng);

// Every roll of a value is 10 if it has a bit in `tens`, and otherwise 1. From the lowest: life, strength, defense, and
// dexterity with energy.
enum { EXTREME_ROLLS = 16 };
Fighter fighter_of_extreme_rolls(Race race, Archetype archetype, int level, unsigned tens);

// One choice for each round.
typedef struct Line {
    Choice choices[LINE_ROUNDS_MAX];
    int count;
    long positions; // that the search for it visited
} Line;

// Searches all play, without a single dodge, for a line that ends in `wanted`. It tries first the line that it is
// given, which often serves for like rolls.
bool find_line(const Duel *duel, Verdict wanted, Line *line);
