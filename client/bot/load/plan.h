// What a load run is asked to do.
#pragma once

#include "common/base/problem.h"
#include "common/base/words.h"

enum {
    LOAD_PLAYERS_MAX = 10000,
    LOAD_SERVERS_MAX = 16,
    LOAD_SECONDS_MAX = 3600,
    LOAD_PERIOD_MS_MAX = 30000, // within a battle's turn clock
    LOAD_SHARE_MAX = 10000,
};

// Players are set up in this order, so that the walkers fill rooms among themselves.
typedef enum Part {
    PART_WALK,
    PART_WILD,
    PART_COMPANY,
    PART_EXPEDITION,
    PART_BATTLE,
    PART_CHAT,
    PART_PING,
    PART_IDLE,
    PART_COUNT
} Part;
extern const Words part_words;

// Looks for wild creatures to fight.
static inline bool part_hunts(Part part) {
    return part == PART_WILD || part == PART_COMPANY;
}

static inline bool part_is_paired(Part part) {
    return part == PART_COMPANY || part == PART_BATTLE;
}

typedef struct LoadPlan {
    int players;
    int seconds;
    int shares[PART_COUNT]; // in proportion to their sum, which is not 0
    int think_ms;           // 0 for at once
    int step_ms;
    int churn_s; // 0 for never
    bool uses_own_party;
    bool awaits_restart;
    bool allows_remote;
    bool prints_json;
} LoadPlan;

LoadPlan plan_default(void);

// Takes "walk=50,battle=20". Parts that it leaves out get no players.
bool plan_read_mix(LoadPlan *plan, const char *text, Problem *problem);

// Shares out all the players. Battles and companies take pairs, so an odd one out is idle.
void plan_count_parts(const LoadPlan *plan, int counts[static PART_COUNT]);
