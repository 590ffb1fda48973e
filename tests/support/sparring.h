// Whole battles between two computer players at the rated level, for `./run balance` and the tests that hold its
// figures.
#pragma once

#include "common/offline/contest.h"

enum { RARITIES_FROM = 144 };

const Species *final_stage_of(const Species *species);

typedef struct SparringParty {
    int species[PARTY_MAX];
} SparringParty;

// Four different entries.
SparringParty random_party(const Entries *entries, Rng *rng);
SparringParty preset_party(const PresetParty *preset);
bool party_has(const SparringParty *party, int species);
SparringParty party_shuffled(SparringParty party, Rng *rng);

// With `is_shown`, each seat knows the other's species, as in a rated battle.
Battle sparring_battle(const Content *content, SparringParty first, SparringParty second, bool is_shown, Rng *rng);

// Makes it a double battle, with one seat a team or with two friends.
Battle doubled(Battle battle, bool has_friends);

// Plays the battle to its end with contest_play, as `lanternwild-sim match` does, and adds it to the score.
void spar(Battle battle, const Content *content, Sparrer first, Sparrer second, Rng *rng, SparringScore *score);

// Both seats get the same four final stages, each in an order of its own.
SparringScore spar_mirrored(const Content *content, Sparrer first, Sparrer second, bool is_shown, int battles,
                            Rng *rng);

// Battles between random parties, each of which counts for the eight species in it. `scores` is by species number.
void spar_at_random(const Content *content, Sparrer both, int battles, Rng *rng, SparringScore scores[]);

// The species with three random companions, against random parties. Its draws do not depend on the species, so two
// species can be compared closely.
SparringScore spar_with(const Content *content, const Species *species, Sparrer both, int battles);
