// Measures fights in person, for `./run balance` and the tests that hold them to their bands.
#pragma once

#include "tests/support/hollows.h"

enum { PAIRINGS = RACE_COUNT * ARCHETYPE_COUNT, SHORT_DUEL_STRIKES = 30, LEVEL_LEAD = 3 };

// Between freshly rolled trainers, both on auto.
typedef struct DuelFigures {
    double pairing_percent[PAIRINGS]; // won against the other fifteen at equal level; by race, then archetype
    double lowest_percent;
    double highest_percent;
    double short_percent; // of those duels, ended within SHORT_DUEL_STRIKES
    double lead_percent;  // won with LEVEL_LEAD more levels: above this level, or at the last one, below it
} DuelFigures;

DuelFigures measure_duels(int level, int duels_each);
bool duels_are_balanced(const DuelFigures *figures);

// At the rated level, with best play: see solved_duel.h.
typedef struct RatedFigures {
    double pairing_percent[PAIRINGS];
    double lowest_percent;
    double highest_percent;
    double mixed_percent; // of strikes
    double strikes;       // in a duel
    long positions;
} RatedFigures;

RatedFigures measure_rated_duels(void);

// Ways to duel that need no thought.
typedef enum Habit { HABIT_NO_STANCE, HABIT_ALWAYS_BRACE, HABIT_ALWAYS_PRESS, HABIT_COIN, HABIT_COUNT } Habit;

// How often the computer beats a habit at the rated level, with the same race and archetype on both sides. All but the
// coin use the special whenever they can.
double percent_against_habit(Habit habit, int duels_each);

// The percent of fights won by freshly rolled trainers of every race and archetype.
typedef struct MonsterFigures {
    double on_auto;
    double by_rule; // that of careful.h
    double by_search;
    long most_positions; // in one search
} MonsterFigures;

MonsterFigures measure_encounter(const Encounter *encounter, int level, bool is_warded, int fights_each);
