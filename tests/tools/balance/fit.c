// Finds the weights of common/fight/opponent/weights.c. The search plays itself, and the weights are moved so that
// each position's value agrees with the values that followed it, and in the end with the result.
#include "common/base/memory.h"
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PASSES = 5, JOBS = 20, BATTLES_EACH = 300, STEPS_MAX = 2 * BATTLE_ROUNDS_MAX, RANDOM_PERCENT = 6 };

// How far a position's target looks ahead: 0 is to the next position, and 1 to the result.
static const double LOOK_AHEAD = 0.7;

// The normal equations of one Gauss-Newton step; the last column is their right-hand side.
typedef struct Equations {
    double rows[FACTOR_COUNT][FACTOR_COUNT + 1];
} Equations;

typedef struct Fitting {
    const Content *content;
    Entries entries;
    bool is_double;
    Factors weights;
    Equations parts[JOBS];
} Fitting;

// Now and then it chooses at random, so that it also meets the positions that it would avoid.
static void choose(const Fitting *fitting, Battle *battle, SeatId seat, Rng *rng) {
    SearchPlan plan = {.rounds = fitting->is_double ? 60 : 1, .weights = &fitting->weights};
    Choices legal = battle_choices(battle, fitting->content, seat, &(Pack){0});
    Choice choice = rng_percent(rng, RANDOM_PERCENT)
                        ? legal.list[rng_between(rng, 0, legal.count - 2)] // to forfeit is the last
                        : opponent_choice_by_plan(battle, fitting->content, seat, plan, rng);
    battle_choose(battle, fitting->content, seat, choice, &(Pack){0});
}

static void add_position(Equations *equations, const Factors *factors, double value, double target) {
    double slope = pow(1 - value * value, 1.5);
    for (int row = 0; row < FACTOR_COUNT; row++) {
        double gradient = slope * factors->amounts[row];
        for (int column = 0; gradient != 0 && column < FACTOR_COUNT; column++) {
            equations->rows[row][column] += gradient * slope * factors->amounts[column];
        }
        equations->rows[row][FACTOR_COUNT] += gradient * (target - value);
    }
}

static void learn_from_battle(const Fitting *fitting, Equations *equations, Rng *rng) {
    SparringParty first = random_party(&fitting->entries, rng);
    Battle battle = sparring_battle(fitting->content, first, random_party(&fitting->entries, rng), true, rng);
    if (fitting->is_double) {
        battle = doubled(battle, false);
    }
    Evaluator evaluator;
    evaluator_prepare(&evaluator, &battle, fitting->content);
    Factors positions[STEPS_MAX];
    int count = 0;
    while (battle.verdict == VERDICT_OPEN) {
        positions[count++] = evaluator_factors(&evaluator, &battle);
        for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
            while (battle_awaits(&battle, seat)) {
                choose(fitting, &battle, seat, rng);
            }
        }
        battle_settle(&battle, fitting->content, NULL);
    }
    double target = battle.verdict == VERDICT_FIRST_WON ? 1 : -1;
    while (count-- > 0) {
        double value = factors_value(&positions[count], &fitting->weights);
        add_position(equations, &positions[count], value, target);
        target = LOOK_AHEAD * target + (1 - LOOK_AHEAD) * value;
    }
}

static void play_part(void *context, int index, Rng *rng) {
    Fitting *fitting = context;
    fitting->parts[index] = (Equations){0};
    for (int i = 0; i < BATTLES_EACH; i++) {
        learn_from_battle(fitting, &fitting->parts[index], rng);
    }
}

// Gaussian elimination, which needs no pivoting here. Adding to the diagonal holds still a factor that never occurs.
static void take_step(Equations equations, Factors *weights, double share) {
    for (int pivot = 0; pivot < FACTOR_COUNT; pivot++) {
        equations.rows[pivot][pivot] += 1;
        for (int row = 0; row < FACTOR_COUNT; row++) {
            double ratio = equations.rows[row][pivot] / equations.rows[pivot][pivot];
            for (int column = 0; row != pivot && column <= FACTOR_COUNT; column++) {
                equations.rows[row][column] -= ratio * equations.rows[pivot][column];
            }
        }
    }
    for (int row = 0; row < FACTOR_COUNT; row++) {
        weights->amounts[row] += (float)(share * equations.rows[row][FACTOR_COUNT] / equations.rows[row][row]);
    }
}

static bool fit(const Content *content, bool is_double) {
    Fitting *fitting = NEW(Fitting);
    *fitting = (Fitting){.content = content,
                         .entries = final_stages(content),
                         .is_double = is_double,
                         .weights = is_double ? fitted_double_weights : fitted_weights};
    Rng rng = rng_from_seed(1);
    for (int pass = 0; pass < PASSES; pass++) {
        run_jobs(JOBS, play_part, fitting, &rng);
        Equations total = {0};
        for (int part = 0; part < JOBS; part++) {
            for (int row = 0; row < FACTOR_COUNT; row++) {
                for (int column = 0; column <= FACTOR_COUNT; column++) {
                    total.rows[row][column] += fitting->parts[part].rows[row][column];
                }
            }
        }
        take_step(total, &fitting->weights, pass < PASSES - 2 ? 1 : 0.5); // short last steps average out the noise
    }
    (void)printf("The weights in the order of Factor, after %d battles:\n", PASSES * JOBS * BATTLES_EACH);
    for (Factor factor = 0; factor < FACTOR_COUNT; factor++) {
        (void)printf("%.3fF\n", (double)fitting->weights.amounts[factor]);
    }
    free(fitting);
    return true;
}

bool suggest_weights(const Content *content) {
    return fit(content, false);
}

bool suggest_double_weights(const Content *content) {
    return fit(content, true);
}
