// A game of one secret move each, in which what the first player gains the second loses.
#pragma once

#include "common/base/rng.h"

enum { MATRIX_MOVES_MAX = 12 };

typedef struct MatrixGame {
    int rows;    // the first player's moves, 1 or more
    int columns; // the second's
    float gains[MATRIX_MOVES_MAX][MATRIX_MOVES_MAX];
} MatrixGame;

// How often each player makes each move, and what the first then gains.
typedef struct MatrixSolution {
    float rows[MATRIX_MOVES_MAX];
    float columns[MATRIX_MOVES_MAX];
    float value;
} MatrixSolution;

// Approaches best play by regret matching. The error falls about as 1 / iterations.
MatrixSolution matrix_solve(const MatrixGame *game, int iterations);

// Draws a move in proportion to its share.
int matrix_draw(const float shares[], int count, Rng *rng);
