// Fights between players: setting one up on its terms, and what its result does to the two standings.
#pragma once

#include "server/core/players.h"

typedef struct Contestant {
    Player *player;
    const Loan *loan; // or NULL
    bool wants_privacy;
} Contestant;

// Both players are connected, and in no unfinished fight.
void matches_start(Server *server, MatchKind kind, Terms terms, Contestant first, Contestant second);

// A levelled fight against the computer, which plays `owner`'s party or trainer, or a ready-made one if that is NULL.
void matches_start_stand_in(Server *server, MatchKind kind, Contestant first, const Player *owner);

// Call once, in the step that ends a fight between players, so that the result and its ratings are one commit.
void matches_conclude(Server *server, LiveFight *live);

// Shows a returning player, once, how a fight ended without them.
void matches_tell_missed_end(Server *server, Player *player);
