// Judges a battle that is not over, for the search. The judgement is a weighted sum of factors, each of which is one
// team's amount less the other's. `./run balance fit` finds the weights by self-play.
#pragma once

#include "common/fight/battle/battle.h"

typedef enum Factor {
    FACTOR_FIGHT_OUT, // the HP left to the winner, if the two parties simply traded blows; in a double battle,
                      // HP times the pace of those who are out
    FACTOR_HP,
    FACTOR_STANDING,
    FACTOR_FORCE,   // HP, weighted by how each creature fares against the foes who stand
    FACTOR_MATCHUP, // of the two who are out
    FACTOR_TRAPPED, // a bad matchup that cannot be left
    FACTOR_FASTER,
    FACTOR_FINISHING,      // it can fell the foe with a normal attack, before being struck
    FACTOR_FINISHING_LATE, // or after
    FACTOR_FINISHING_HARD, // it needs its special for that
    FACTOR_GLOW,
    FACTOR_GLOW_LASTING, // glow, times the HP with which to use it
    FACTOR_BOOSTED,      // a trait will add to its next attack
    FACTOR_SPARE_LIVES,  // stubborn creatures who have yet to hold on
    FACTOR_SPARE_RESTS,  // banked heals left
    FACTOR_BURN,
    FACTOR_CONFUSION,
    FACTOR_PARALYSIS,
    FACTOR_CURABLE,
    FACTOR_SEASONED, // it has had the status that the foe gives
    FACTOR_POTION,
    FACTOR_ANTIDOTES,
    FACTOR_CANNOT_DEFEND,
    FACTOR_NO_SPECIAL,
    FACTOR_FUSE,
    FACTOR_FUSE_DUE,
    FACTOR_AWNING,
    FACTOR_FREE_ENTRY, // it is about to pick a replacement
    FACTOR_COUNT
} Factor;

typedef struct Factors {
    float amounts[FACTOR_COUNT];
} Factors;

extern const Factors fitted_weights;
extern const Factors fitted_double_weights;

// What does not change during a battle, worked out once. Damage is a share of the target's maximum HP.
typedef struct Matchup {
    float normal;
    float special;
    float pace; // in an average round
    float edge; // its pace over the foe's
    bool is_faster;
} Matchup;

typedef struct Evaluator {
    const Content *content;
    const Species *species[ENGINE_SEAT_COUNT][PARTY_MAX];
    float hp_scale[ENGINE_SEAT_COUNT][PARTY_MAX]; // one over the maximum
    Matchup matchups[ENGINE_SEAT_COUNT][PARTY_MAX][PARTY_MAX];
} Evaluator;

void evaluator_prepare(Evaluator *evaluator, const Battle *battle, const Content *content);

// For the first team, in a later state of the battle that the evaluator was prepared for.
Factors evaluator_factors(const Evaluator *evaluator, const Battle *battle);

// From -1, a sure loss, to 1.
float factors_value(const Factors *factors, const Factors *weights);

// The same for a battle, which may be over.
float evaluator_value(const Evaluator *evaluator, const Battle *battle, const Factors *weights);
