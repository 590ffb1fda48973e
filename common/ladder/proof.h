// What a player has proved on one ladder, which is what its board ranks by. A rating cannot be, because spare accounts
// can lose on purpose until it is as high as anyone likes.
//
// As an opponent, a player has a grade from 0 to 3. Beating one earns that many stars. Each grade has a score of its
// own, which only fights with opponents of at least that grade move. The board goes by stars, and then by that grade's
// score, so no number of wins over lower grades can pass one win over a higher. The top grade takes wins over more
// players than a ring of ten spare accounts and their owner holds, however long they play one another.
#pragma once

#include "common/fight/fight.h"

enum {
    STARS_MAX = 3,
    BEATEN_FOR_A_GRADE = 3, // different players; without these the grade is 0, and with them 1
    DAYS_FOR_A_GRADE = 3,   // different days with a win add one
    BEATEN_WIDELY = 12,     // and so do this many different players
    SCORE_START = 1500,
    SCORE_STEP = 32, // the most that one fight moves a score
    SCORE_MAX = 9999,
};

// It starts zeroed.
typedef struct Proof {
    PlayerId beaten[BEATEN_WIDELY];
    int beaten_count;
    int days; // with a win
    int64_t last_day;
    int stars;
    int gains[STARS_MAX]; // each grade's score, less SCORE_START
} Proof;

typedef struct ProofSide {
    Proof *proof;
    PlayerId id;
    int rating; // before the fight
} ProofSide;

int proof_grade(const Proof *proof);
void proof_note_result(ProofSide winner, ProofSide loser, int64_t day);

// The stars and their score as one number, which sorts as the board does. It is 0 with no stars.
int proof_merit(const Proof *proof);

// For a merit that an upgrade gave to a player whose fights are no longer known.
Proof proof_from_merit(int merit);

static inline int merit_stars(int merit) {
    return merit / (SCORE_MAX + 1);
}

static inline int merit_score(int merit) {
    return merit % (SCORE_MAX + 1);
}
