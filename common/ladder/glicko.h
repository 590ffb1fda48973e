// Mark Glickman's Glicko-2 rating system, as his "Example of the Glicko-2 system" sets it out.
#pragma once

#define GLICKO_START ((Glicko){.rating = 1500, .deviation = 350, .volatility = 0.06})

typedef struct Glicko {
    double rating;
    double deviation;
    double volatility;
} Glicko;

typedef struct RatedGame {
    Glicko opponent;
    double score; // 1 for a win, 0 for a loss
} RatedGame;

// One rating period with at least one game.
Glicko glicko_after_games(Glicko player, const RatedGame games[], int count);

// Periods without a game make a rating less sure, though never less than a newcomer's.
Glicko glicko_after_rest(Glicko player, double periods);
