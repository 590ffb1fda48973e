// Measures duels between freshly rolled trainers, both on auto, for `./run balance` and the test that holds them to it.
#pragma once

#include "common/fight/duel/duel.h"

enum { PAIRINGS = RACE_COUNT * ARCHETYPE_COUNT, SHORT_DUEL_STRIKES = 30, LEVEL_LEAD = 3 };

typedef struct DuelFigures {
    double pairing_percent[PAIRINGS]; // won against the other fifteen at equal level; by race, then archetype
    double lowest_percent;
    double highest_percent;
    double short_percent; // of those duels, ended within SHORT_DUEL_STRIKES
    double lead_percent;  // won with LEVEL_LEAD more levels: above this level, or at the last one, below it
} DuelFigures;

DuelFigures measure_duels(int level, int duels_each);
bool duels_are_balanced(const DuelFigures *figures);

// How often a trainer of any race and archetype beats this monster.
double monster_win_percent(const MonsterKind *kind, int level, int fights_each);
