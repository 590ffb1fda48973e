#include "common/fight/turn/matrix_game.h"

typedef struct Learner {
    int count;
    float regrets[MATRIX_MOVES_MAX]; // what each move would have added so far, and never below 0
    float mix[MATRIX_MOVES_MAX];
} Learner;

static Learner even_learner(int count) {
    Learner learner = {.count = count};
    for (int move = 0; move < count; move++) {
        learner.mix[move] = 1 / (float)count;
    }
    return learner;
}

// Moves the mix toward whatever would have done better against the other player's.
static void learn(Learner *learner, const float gains[]) {
    float expected = 0;
    float total = 0;
    for (int move = 0; move < learner->count; move++) {
        expected += learner->mix[move] * gains[move];
    }
    for (int move = 0; move < learner->count; move++) {
        float regret = learner->regrets[move] + gains[move] - expected;
        learner->regrets[move] = regret > 0 ? regret : 0;
        total += learner->regrets[move];
    }
    if (total > 1e-12F) {
        float scale = 1 / total;
        for (int move = 0; move < learner->count; move++) {
            learner->mix[move] = learner->regrets[move] * scale;
        }
    }
}

static void gains_of_rows(const MatrixGame *game, const float columns[], float gains[]) {
    for (int row = 0; row < game->rows; row++) {
        gains[row] = 0;
        for (int column = 0; column < game->columns; column++) {
            gains[row] += game->gains[row][column] * columns[column];
        }
    }
}

MatrixSolution matrix_solve(const MatrixGame *game, int iterations) {
    Learner first = even_learner(game->rows);
    Learner second = even_learner(game->columns);
    MatrixSolution solution = {0};
    float gains[MATRIX_MOVES_MAX] = {0};
    // It is the average mix that converges, and sooner when late iterations count for more.
    float total_weight = (float)iterations * (float)(iterations + 1) * (float)(2 * iterations + 1) / 6;
    for (int iteration = 1; iteration <= iterations; iteration++) {
        float weight = (float)iteration * (float)iteration / total_weight;
        float losses[MATRIX_MOVES_MAX] = {0};
        gains_of_rows(game, second.mix, gains);
        learn(&first, gains);
        for (int row = 0; row < game->rows; row++) {
            solution.rows[row] += weight * first.mix[row];
            for (int column = 0; first.mix[row] > 0 && column < game->columns; column++) {
                losses[column] -= game->gains[row][column] * first.mix[row];
            }
        }
        learn(&second, losses);
        for (int column = 0; column < game->columns; column++) {
            solution.columns[column] += weight * second.mix[column];
        }
    }
    gains_of_rows(game, solution.columns, gains);
    for (int row = 0; row < game->rows; row++) {
        solution.value += solution.rows[row] * gains[row];
    }
    return solution;
}

int matrix_draw(const float shares[], int count, Rng *rng) {
    enum { STEPS = 1 << 20 };
    float total = 0;
    for (int move = 0; move < count; move++) {
        total += shares[move];
    }
    float draw = total * (float)rng_between(rng, 0, STEPS - 1) / STEPS;
    int move = 0;
    while (move < count - 1 && draw >= shares[move]) {
        draw -= shares[move++];
    }
    return move;
}
