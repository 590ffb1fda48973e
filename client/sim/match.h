// `lanternwild-sim match`: many fights between two sides, each a built-in opponent or an outside program.
//
// Fights come in pairs with one seed, and the sides change seats for the second, so that neither gains from a lucky
// team. A program that hangs or dies loses that fight, and is started again for the next.
#pragma once

#include "common/content/content.h"
#include "common/fight/turn/seat.h"

typedef struct MatchPlan {
    const char *sides[TEAM_COUNT]; // an opponent's name, or a command, which has a space or a slash in it
    int64_t fights;
    int64_t seed;
    int64_t timeout_ms;
    const char *start;   // the params of sim.start as JSON, or NULL
    const char *replays; // a folder, or NULL
    bool prints_json;
} MatchPlan;

// Prints the score of whatever was played, even if it then stops early.
ExitStatus match_run(const MatchPlan *plan, const Content *content, Problem *problem);
