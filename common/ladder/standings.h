// Where a trainer stands among the others: a rating on each ladder, and what they have done today. A plain value
// but for today's victories and the proofs, which its holder frees.
#pragma once

#include "common/ladder/proof.h"

enum {
    DAY_S = 24 * 60 * 60,
    PAID_WINS_MAX = 3,       // over one opponent in a day
    VICTORIES_KEPT_MAX = 16, // beyond this, the opponent beaten least often is forgotten
    RATING_LOWEST = 100,
    RATING_HIGHEST = 4000,
};

typedef struct Standing {
    int rating_milli;
    int deviation_milli;
    int volatility_micro;
    int won;
    int lost;
    int merit;       // its proof's, repeated here so that the board can be read in order
    int64_t rated_s; // when it last changed, or 0
} Standing;

typedef struct WinCount {
    PlayerId opponent;
    bool is_rated; // counted apart, so that friendly games do not spoil a rated one
    int count;
} WinCount;

typedef struct DailyCounts {
    int64_t day; // since 1970, in UTC
    int reports;
    int replay_turns; // in the replays of their fights
    WinCount *victories;
    int victories_count;
} DailyCounts;

typedef struct Standings {
    PlayerId id;
    Standing ladders[MATCH_KIND_COUNT];
    int caught;      // the trainer's, repeated here so that a leaderboard reads one table
    int proof_count; // 0 until the first rated result, and then one for each ladder
    DailyCounts today;
    Proof *proofs;
} Standings;

Standings standings_create(PlayerId id);
Standings standings_copy(const Standings *standings);
void standings_free(Standings *standings);

// Starts afresh if the day has changed.
DailyCounts *standings_today(Standings *standings, int64_t now_s);

// Counts a win over this opponent. False once there have been more than PAID_WINS_MAX today.
bool daily_count_win(DailyCounts *today, PlayerId opponent, bool is_rated);

// Moves both ratings for one result. Each fight is a rating period, and so is each day without one.
void standings_rate(Standing *winner, Standing *loser, int64_t now_s);

// Notes one result in both proofs. Call it before the ratings move.
void standings_prove(Standings *winner, Standings *loser, MatchKind kind, int64_t now_s);

// The player's grade as an opponent.
int standings_grade(const Standings *standings, MatchKind kind);

static inline int standing_rating(const Standing *standing) {
    return (standing->rating_milli + 500) / 1000;
}
