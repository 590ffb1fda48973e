#include "common/ladder/standings.h"

#include "common/base/memory.h"
#include "common/ladder/glicko.h"

#include <math.h>

static void keep(Standing *standing, Glicko glicko, int64_t now_s) {
    standing->rating_milli = (int)lround(1000 * fmin(fmax(glicko.rating, RATING_LOWEST), RATING_HIGHEST));
    standing->deviation_milli = (int)lround(1000 * fmin(glicko.deviation, GLICKO_START.deviation));
    standing->volatility_micro = (int)lround(1e6 * fmin(glicko.volatility, 1));
    standing->rated_s = now_s;
}

Standings standings_create(PlayerId id) {
    Standings standings = {.id = id};
    for (MatchKind kind = 0; kind < MATCH_KIND_COUNT; kind++) {
        keep(&standings.ladders[kind], GLICKO_START, 0);
    }
    return standings;
}

Standings standings_copy(const Standings *standings) {
    Standings copy = *standings;
    copy.today.victories = memory_copy(copy.today.victories, copy.today.victories_count, sizeof(WinCount));
    copy.proofs = memory_copy(copy.proofs, copy.proof_count, sizeof(Proof));
    return copy;
}

void standings_free(Standings *standings) {
    free(standings->today.victories);
    free(standings->proofs);
}

DailyCounts *standings_today(Standings *standings, int64_t now_s) {
    if (standings->today.day != now_s / DAY_S) {
        free(standings->today.victories);
        standings->today = (DailyCounts){.day = now_s / DAY_S};
    }
    return &standings->today;
}

bool daily_count_win(DailyCounts *today, PlayerId opponent, bool is_rated) {
    int place = 0;
    for (int i = 0; i < today->victories_count; i++) {
        WinCount *entry = &today->victories[i];
        if (entry->opponent == opponent && entry->is_rated == is_rated) {
            return ++entry->count <= PAID_WINS_MAX;
        }
        place = entry->count < today->victories[place].count ? i : place;
    }
    if (today->victories_count < VICTORIES_KEPT_MAX) {
        place = today->victories_count++;
        today->victories = memory_resize(today->victories, (size_t)today->victories_count, sizeof(WinCount));
    }
    today->victories[place] = (WinCount){opponent, is_rated, 1};
    return true;
}

static Glicko glicko_of(const Standing *standing, int64_t now_s) {
    Glicko stored = {standing->rating_milli / 1e3, standing->deviation_milli / 1e3, standing->volatility_micro / 1e6};
    int64_t idle_days = now_s > standing->rated_s ? (now_s - standing->rated_s) / DAY_S : 0;
    return glicko_after_rest(stored, (double)idle_days);
}

void standings_rate(Standing *winner, Standing *loser, int64_t now_s) {
    Glicko won = glicko_of(winner, now_s);
    Glicko lost = glicko_of(loser, now_s);
    keep(winner, glicko_after_games(won, &(RatedGame){lost, 1}, 1), now_s);
    keep(loser, glicko_after_games(lost, &(RatedGame){won, 0}, 1), now_s);
}

static Proof proof_of(const Standings *standings, MatchKind kind) {
    return (int)kind < standings->proof_count ? standings->proofs[kind]
                                              : proof_from_merit(standings->ladders[kind].merit);
}

int standings_grade(const Standings *standings, MatchKind kind) {
    Proof proof = proof_of(standings, kind);
    return proof_grade(&proof);
}

static ProofSide side_of(Standings *standings, MatchKind kind) {
    while (standings->proof_count < MATCH_KIND_COUNT) {
        Proof proof = proof_of(standings, (MatchKind)standings->proof_count);
        standings->proofs = memory_resize(standings->proofs, MATCH_KIND_COUNT, sizeof proof);
        standings->proofs[standings->proof_count++] = proof;
    }
    return (ProofSide){&standings->proofs[kind], standings->id, standing_rating(&standings->ladders[kind])};
}

void standings_prove(Standings *winner, Standings *loser, MatchKind kind, int64_t now_s) {
    ProofSide won = side_of(winner, kind);
    ProofSide lost = side_of(loser, kind);
    proof_note_result(won, lost, now_s / DAY_S);
    winner->ladders[kind].merit = proof_merit(won.proof);
    loser->ladders[kind].merit = proof_merit(lost.proof);
}
