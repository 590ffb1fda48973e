// Solves a duel between two trainers: every position that can be reached, each as a game of strike against stance.
//
// It takes one liberty. A stance is really taken along with a strike, and here it is taken once that strike's outcome
// is known, which makes each position a game of its own.
#pragma once

#include "common/model/fighter.h"

typedef struct SolvedDuel {
    double first_wins; // the chance, with best play on both sides and a coin for the first strike
    int positions;

    // Averages over duels that are played by the solution.
    double strikes;
    double mixed_strikes; // at which every fixed choice would cost the striker a point or more of its chance in 100
} SolvedDuel;

// For fighters of equal dexterity and full energy, as in a rated duel.
SolvedDuel solve_duel(Fighter first, Fighter second);
