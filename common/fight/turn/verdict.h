// How a fight ended, and what that means to each team.
#pragma once

#include "common/base/words.h"
#include "common/fight/turn/seat.h"

typedef enum Verdict {
    VERDICT_OPEN,
    VERDICT_FIRST_WON,
    VERDICT_SECOND_WON,
    VERDICT_CAUGHT, // the first team caught the wild creature
    VERDICT_FLED,   // the first team ran, or a fight between players was called off
} Verdict;
extern const Words verdict_words;

typedef enum Result { RESULT_WON, RESULT_LOST, RESULT_CAUGHT, RESULT_FLED } Result;
extern const Words result_words;

static inline Verdict verdict_for_winner(TeamId winner) {
    return winner == TEAM_FIRST ? VERDICT_FIRST_WON : VERDICT_SECOND_WON;
}

// For a fight that is over.
Result verdict_result(Verdict verdict, TeamId team);
