// What both searches take to be worth trying, and what they expect of a foe.
#pragma once

#include "common/fight/battle/battle.h"
#include "common/fight/turn/matrix_game.h"

typedef struct SearchOptions {
    Choice list[MATRIX_MOVES_MAX];
    int count; // 0 for a seat that is not awaited
} SearchOptions;

// The sensible choices for the seat's next place, the plainest first. Without `may_switch` it only replaces the
// fainted.
void list_options(const Battle *battle, const Content *content, SeatId seat, bool may_switch, SearchOptions *options);

// How likely the party is to choose by its habits. It grows with the number of choices seen, and with how far they lean
// to one.
float habit_trust(const BattleParty *party);
