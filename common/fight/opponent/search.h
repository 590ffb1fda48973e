// A bounded search for a single battle, in which both seats choose at once. A position is a table of every pair of
// sensible choices, each played by the real rules and then evaluated. The table is solved for the best mix of choices.
// While the budget lasts, the likeliest outcomes become tables in their turn.
#pragma once

#include "common/fight/opponent/evaluation.h"

typedef struct SearchPlan {
    int rounds;        // it stops once it has played this many, but always finishes its first table or pass
    bool reads_habits; // it expects a foe who has favoured one choice to go on doing so
    bool never_switches;
    const Factors *weights;
} SearchPlan;

// For a seat that the battle awaits. It sees all of the battle that it is given, so give it a guess (guess.h).
Choice search_choice(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng);
