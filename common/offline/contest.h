// Whole fights between two ways of playing, and their score: for `lanternwild-sim match` and `./run balance`.
#pragma once

#include "common/offline/local_fight.h"

typedef struct Entries {
    const Species *species[SPECIES_NUMBER_MAX];
    int count;
} Entries;

// Every species that grows no further, rarities aside.
Entries final_stages(const Content *content);

// Four different entries, or all of them if there are fewer.
SpeciesList entries_draw_party(const Entries *entries, Rng *rng);

// What plays a team: `choose` if it is given, or else a search by `plan` if that is, or else the controller.
typedef struct Sparrer {
    Controller controller;
    const SearchPlan *plan;
    Choice (*choose)(void *context, const LocalFight *local, SeatId seat); // it must give a legal choice
    void *context;
} Sparrer;

// Of the first team.
typedef struct SparringScore {
    int battles;
    int wins;
    int rounds;
    int actions[ACTION_COUNT]; // chosen for a round, so not counting replacements
} SparringScore;

// Plays a fight that has begun to its end, and adds it to the score. `rng` is for the sparrers' own draws.
void contest_play(LocalFight *local, const Content *content, const Sparrer sparrers[static TEAM_COUNT],
                  const StepWatcher *watcher, Rng *rng, SparringScore *score);

void score_add(SparringScore *total, const SparringScore *part);

// These are for a score of at least one battle.
double score_percent(const SparringScore *score);

typedef struct PercentRange {
    double lowest;
    double highest;
} PercentRange;

// Wilson's 95% interval for the share won, which stays sound near 0% and 100%.
PercentRange score_interval(const SparringScore *score);
