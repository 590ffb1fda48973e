// Fights between players: setting one up on its terms, and what its result does to the two standings.
#pragma once

#include "server/runtime/call.h"

typedef struct Contestant {
    Player *player;
    const Loan *loan; // or NULL
    bool wants_privacy;
} Contestant;

// Both players are connected, and in no unfinished fight.
void matches_start(Runtime *runtime, MatchKind kind, Terms terms, Contestant first, Contestant second);

// A levelled fight against the computer, which plays `owner`'s party or trainer, or a ready-made one if that is NULL.
void matches_start_stand_in(Runtime *runtime, MatchKind kind, Contestant first, const Player *owner);

// Sets `loan` to NULL for no key. It refuses the call if the key names no party.
bool matches_find_loan(Call *call, const char *key, const Loan **loan);

// Called once, in the step that ends a fight between players, so that the result and its ratings are one commit.
void matches_conclude(Runtime *runtime, Fight *fight);
