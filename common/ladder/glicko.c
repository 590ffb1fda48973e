#include "common/ladder/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; // rating points to one unit of the system's own scale
static const double TAU = 0.5;        // how fast volatility may change
static const double TOLERANCE = 0.000001;

// What the games say, on the system's scale.
typedef struct Evidence {
    double variance;
    double surprise; // the weighted sum of scores less expected scores
} Evidence;

static double square(double value) {
    return value * value;
}

static Evidence weigh(Glicko player, const RatedGame games[], int count) {
    double information = 0;
    double surprise = 0;
    for (const RatedGame *game = games; game < games + count; game++) {
        double weight = 1 / sqrt(1 + 3 * square(game->opponent.deviation / SCALE / M_PI));
        double expected = 1 / (1 + exp(-weight * (player.rating - game->opponent.rating) / SCALE));
        information += square(weight) * expected * (1 - expected);
        surprise += weight * (game->score - expected);
    }
    return (Evidence){1 / information, surprise};
}

// Zero where `x` is the logarithm of the new volatility's square.
static double imbalance(Glicko player, Evidence evidence, double x) {
    double spread = square(player.deviation / SCALE) + evidence.variance + exp(x);
    return exp(x) * (square(evidence.variance * evidence.surprise) - spread) / (2 * square(spread)) -
           (x - log(square(player.volatility))) / square(TAU);
}

// Brackets the zero, then closes in on it by the Illinois method.
static double next_volatility(Glicko player, Evidence evidence) {
    double excess =
        square(evidence.variance * evidence.surprise) - square(player.deviation / SCALE) - evidence.variance;
    double a = log(square(player.volatility));
    double b = excess > 0 ? log(excess) : a - TAU;
    while (excess <= 0 && imbalance(player, evidence, b) < 0) {
        b -= TAU;
    }
    double at_a = imbalance(player, evidence, a);
    double at_b = imbalance(player, evidence, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a);
        double at_c = imbalance(player, evidence, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

Glicko glicko_after_games(Glicko player, const RatedGame games[], int count) {
    Evidence evidence = weigh(player, games, count);
    double volatility = next_volatility(player, evidence);
    double variance = 1 / (1 / (square(player.deviation / SCALE) + square(volatility)) + 1 / evidence.variance);
    return (Glicko){player.rating + SCALE * variance * evidence.surprise, SCALE * sqrt(variance), volatility};
}

Glicko glicko_after_rest(Glicko player, double periods) {
    player.deviation =
        fmin(sqrt(square(player.deviation) + periods * square(SCALE * player.volatility)), GLICKO_START.deviation);
    return player;
}
