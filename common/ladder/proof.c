#include "common/ladder/proof.h"

#include "common/base/number.h"

#include <math.h>

int proof_grade(const Proof *proof) {
    if (proof->beaten_count < BEATEN_FOR_A_GRADE) {
        return 0;
    }
    return 1 + (proof->days >= DAYS_FOR_A_GRADE) + (proof->beaten_count == BEATEN_WIDELY);
}

// Elo's rule, against the opponent's rating.
static void move_scores(Proof *proof, int grade, int rating, bool has_won) {
    for (int *gain = proof->gains; gain < proof->gains + grade; gain++) {
        double expected = 1 / (1 + pow(10, (rating - SCORE_START - *gain) / 400.0));
        *gain =
            int_clamp(*gain + (int)lround(SCORE_STEP * (has_won - expected)), -SCORE_START, SCORE_MAX - SCORE_START);
    }
}

static void note_win(Proof *proof, PlayerId loser, int64_t day) {
    bool is_new = proof->beaten_count < BEATEN_WIDELY;
    for (int i = 0; i < proof->beaten_count; i++) {
        is_new &= proof->beaten[i] != loser;
    }
    if (is_new) {
        proof->beaten[proof->beaten_count++] = loser;
    }
    if (day > proof->last_day && proof->days < DAYS_FOR_A_GRADE) {
        proof->days++;
        proof->last_day = day;
    }
}

void proof_note_result(ProofSide winner, ProofSide loser, int64_t day) {
    int losers_grade = proof_grade(loser.proof);
    move_scores(loser.proof, proof_grade(winner.proof), winner.rating, false);
    move_scores(winner.proof, losers_grade, loser.rating, true);
    winner.proof->stars = int_max(winner.proof->stars, losers_grade);
    note_win(winner.proof, loser.id, day);
}

int proof_merit(const Proof *proof) {
    return proof->stars > 0 ? proof->stars * (SCORE_MAX + 1) + SCORE_START + proof->gains[proof->stars - 1] : 0;
}

// Those whom they beat are noted as player 0.
Proof proof_from_merit(int merit) {
    Proof proof = {.stars = merit_stars(merit)};
    for (int i = 0; i < proof.stars; i++) {
        proof.gains[i] = merit_score(merit) - SCORE_START;
        proof.beaten_count = BEATEN_FOR_A_GRADE;
        proof.days = DAYS_FOR_A_GRADE;
    }
    return proof;
}
