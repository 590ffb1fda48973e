// A tournament's games: waiting for their players, starting them, and counting their results.
#pragma once

#include "server/tournaments/state.h"

enum {
    WAIT_EXTENSIONS_MAX = 3,
    UNATTENDED_GAP_MS = 250, // between games of the computer against itself, each of which is played at one go
};

// For a running one: starts each game that can start, and puts out those who have not come.
void games_advance(Runtime *runtime, Tournament *tournament);

// Begins every wait afresh, after a time in which nobody could play.
void games_call_again(Runtime *runtime);

// The hook for a game that has ended.
void games_conclude(Runtime *runtime, Fight *fight);
extern const Topic GameResult_topic;
