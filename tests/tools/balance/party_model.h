// Predicts battles between parties from their species, so that all 864,501 parties can be compared without playing
// them. The log-odds of a win are a sum: each species' own worth, a term for each pair of companions, and a term for
// each pair of foes. Parties here hold places among the final stages, not species numbers.
#pragma once

#include "tests/support/sparring.h"

enum { MODEL_SPECIES_MAX = 96, ANY_SPECIES = -1 };

typedef struct Outcome {
    SparringParty winner;
    SparringParty loser;
} Outcome;

typedef struct PartyModel {
    int count;
    double worth[MODEL_SPECIES_MAX];
    double together[MODEL_SPECIES_MAX][MODEL_SPECIES_MAX];
    double against[MODEL_SPECIES_MAX][MODEL_SPECIES_MAX];
} PartyModel;

// Logistic regression, which goes on from the terms that the model has.
void model_fit(PartyModel *model, const Outcome outcomes[], int count);

// The best party against foes who hold each species with the chance in `shares`. It includes `wanted`.
SparringParty model_best_party(const PartyModel *model, const double shares[], int wanted);
