// Players who trade, fight, form companies, play tournaments and race for names across a world's servers, knowing only
// what they are told. The test does the harm. Afterwards the store must agree with all that they were told.
#pragma once

#include "tests/sim/rig/callers.h"

enum { STORM_PLAYERS = 10, STORM_CORES = 3, STORM_CREATURES = 2 * STORM_PLAYERS, STORM_RESULTS_MAX = 1024 };

typedef struct StormPlayer {
    Caller *caller;
    MethodId asked;             // METHOD_COUNT once its reply has been looked at
    json_t *offer;              // that they are accepting
    int holds[STORM_CREATURES]; // gains less losses, so that the order in which trades are heard of does not matter
} StormPlayer;

typedef struct ToldResult {
    int fight;
    const Caller *winner;
} ToldResult;

// One at a time.
typedef struct StormTournament {
    const StormPlayer *holder; // NULL while there is none
    int id;                    // 0 until they have been told it
    int entries;
    bool has_begun;
} StormTournament;

typedef struct WorldStorm {
    SimWorld *world;
    Rng rng;
    StormPlayer players[STORM_PLAYERS];
    int creatures[STORM_CREATURES];
    Caller *newcomers[STORM_CORES]; // who all ask for one name at once
    bool is_calming;                // nothing new is begun
    StormTournament tournament;

    // What they were told.
    ToldResult results[STORM_RESULTS_MAX];
    int result_count;
    int trades;
    int name_races;
    int names_given;
    int names_given_twice;
} WorldStorm;

// It takes a world of STORM_CORES that has no callers.
WorldStorm *world_storm_create(SimWorld *world);
void world_storm_free(WorldStorm *storm);

int world_storm_draw(WorldStorm *storm, int count);

// A server that is down is started again, after a while.
void world_storm_play(WorldStorm *storm, int duration_ms);

// Before any play: a server freezes with an accepted trade unread. Elsewhere the trade is made, and the creature is
// traded on. Then the server wakes, past its lease, and is started again once it has ended.
void world_storm_freeze_in_mid_trade(WorldStorm *storm);

// Plays until all that was begun has ended.
void world_storm_calm(WorldStorm *storm);

// After that. False if the store differs from what anybody was told.
bool world_storm_check(WorldStorm *storm, Problem *problem);

// The part of that which is about who owns what.
bool world_storm_check_creatures(WorldStorm *storm, Problem *problem);

int world_storm_count_moves(const WorldStorm *storm);
