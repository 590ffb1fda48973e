// A tournament's matches and their results, whatever its system. Entrants are known by their seed, from 1 for the
// strongest. Matches are only ever added (see pairing.h), so a match keeps its index.
#pragma once

#include "common/base/words.h"

#include <stdbool.h>

enum {
    ENTRANTS_MAX = 256,
    ROUND_ROBIN_ENTRANTS_MAX = 64, // which is already 63 rounds
    ROUNDS_MAX = ROUND_ROBIN_ENTRANTS_MAX,
    GAMES_MAX = 3, // that count in one match
    VOIDS_MAX = 3, // the void game at which a match is lost by both
    PAIRED = 2,    // the sides of a match
    NO_SEED = 0,
};

typedef enum TournamentSystem { SYSTEM_ELIMINATION, SYSTEM_SWISS, SYSTEM_ROUND_ROBIN, SYSTEM_COUNT } TournamentSystem;
extern const Words tournament_system_words;

typedef enum PairingOutcome {
    PAIRING_OPEN,
    PAIRING_PLAYED,
    PAIRING_BYE,      // there was no opponent
    PAIRING_WALKOVER, // the loser has left the tournament
    PAIRING_NEITHER,  // both lose: both have left, or their games kept coming to nothing
} PairingOutcome;
extern const Words pairing_outcome_words;

// One match.
typedef struct Pairing {
    int round;         // from 1
    int slot;          // from 0 in each round. In an elimination the winner goes on to half that slot
    int seeds[PAIRED]; // in a bye one is NO_SEED, or both are
    int games[PAIRED]; // won
    int voids;
    PairingOutcome outcome;
    int winner; // a seed, or NO_SEED
} Pairing;

// Zero it, and set the first three members.
typedef struct Bracket {
    TournamentSystem system;
    int best_of;
    int entrant_count;               // two or more
    bool has_left[ENTRANTS_MAX + 1]; // by seed
    Pairing *pairings;               // owned
    int count;
    int capacity;
} Bracket;

int system_entrants_max(TournamentSystem system);

// A Swiss ends sooner if fewer than two entrants remain.
int bracket_round_count(const Bracket *bracket);

// The earliest round with an open match, or else the last that was paired.
int bracket_round(const Bracket *bracket);
bool bracket_has_open_match(const Bracket *bracket);

// NULL until it has been paired. The pointer lasts until the next match is added.
const Pairing *bracket_find(const Bracket *bracket, int round, int slot);
void bracket_add(Bracket *bracket, Pairing pairing);

// Each is for an open match. Call pairing_advance afterwards, as after setting `has_left`.
void bracket_record_game(Bracket *bracket, int index, int winning_side);
void bracket_record_void(Bracket *bracket, int index);

// Decides every open match that lacks an entrant, or has one who has left.
void bracket_settle_unplayable(Bracket *bracket);

void bracket_free(Bracket *bracket);
