// Whole battles between two computer players at the rated level, for `./run balance` and the tests that hold its
// figures.
#pragma once

#include "common/fight/opponent/opponent.h"

enum { RARITIES_FROM = 144 };

typedef struct Entries {
    const Species *species[SPECIES_NUMBER_MAX];
    int count;
} Entries;

// Every species that grows no further, rarities aside.
Entries final_stages(const Content *content);
const Species *final_stage_of(const Species *species);

typedef struct Sparrer {
    Controller controller;
    const SearchPlan *plan; // if given, it searches by this in place of its controller
} Sparrer;

typedef struct SparringParty {
    int species[PARTY_MAX];
} SparringParty;

// Of the first team.
typedef struct SparringScore {
    int battles;
    int wins;
    int rounds;
    int actions[ACTION_COUNT]; // chosen for a round, so not counting replacements
} SparringScore;

// Four different entries.
SparringParty random_party(const Entries *entries, Rng *rng);
SparringParty preset_party(const PresetParty *preset);
bool party_has(const SparringParty *party, int species);
SparringParty party_shuffled(SparringParty party, Rng *rng);

// With `is_shown`, each seat knows the other's species, as in a rated battle.
Battle sparring_battle(const Content *content, SparringParty first, SparringParty second, bool is_shown, Rng *rng);

// Makes it a double battle, with one seat a team or with two friends.
Battle doubled(Battle battle, bool has_friends);

Choice sparrer_choice(Sparrer sparrer, const Battle *battle, const Content *content, SeatId seat, Rng *rng);

// Plays the battle to its end, and adds it to the score.
void spar(Battle battle, const Content *content, Sparrer first, Sparrer second, Rng *rng, SparringScore *score);

// Both seats get the same four final stages, each in an order of its own.
SparringScore spar_mirrored(const Content *content, Sparrer first, Sparrer second, bool is_shown, int battles,
                            Rng *rng);

// Battles between random parties, each of which counts for the eight species in it. `scores` is by species number.
void spar_at_random(const Content *content, Sparrer both, int battles, Rng *rng, SparringScore scores[]);

// The species with three random companions, against random parties. Its draws do not depend on the species, so two
// species can be compared closely.
SparringScore spar_with(const Content *content, const Species *species, Sparrer both, int battles);

void score_add(SparringScore *total, const SparringScore *part);
double score_percent(const SparringScore *score);
