// A tournament's table, worked out afresh from its matches, so that no result can be counted twice.
#pragma once

#include "common/tournament/bracket.h"

typedef struct Placing {
    int seed;
    bool is_out; // has left, or has lost in an elimination
    int wins;    // of matches, walkovers included
    int losses;
    int byes;

    // The table is in order of these, and then of seed. While a round is unfinished, fewer losses come next after
    // points. Outside an elimination, those who have left come last.
    int points;       // one for each win, and outside a round robin for each bye
    int opposition;   // the points of all the opponents that they have had
    int head_to_head; // wins over those who are level on both
    int game_margin;  // games won less games lost
} Placing;

// Fills in one for each entrant, best first.
void table_rank(const Bracket *bracket, Placing table[static ENTRANTS_MAX]);

// For a bracket that is over. NO_SEED if the final had no winner, or everyone has left.
int table_winner(const Bracket *bracket);
