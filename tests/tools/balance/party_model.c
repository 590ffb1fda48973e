#include "tests/tools/balance/party_model.h"

#include "common/base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { STEPS = 120 };

// How firmly a pair's term is held near 0. Companions matter less than foes, so more of their terms is noise.
static const double TOGETHER_PRIOR = 300;
static const double AGAINST_PRIOR = 60;

static double strength_of(const PartyModel *model, const int party[]) {
    double strength = 0;
    for (int a = 0; a < PARTY_MAX; a++) {
        strength += model->worth[party[a]];
        for (int b = 0; b < a; b++) {
            strength += model->together[party[a]][party[b]];
        }
    }
    return strength;
}

static double log_odds(const PartyModel *model, const Outcome *outcome) {
    double sum = strength_of(model, outcome->winner.species) - strength_of(model, outcome->loser.species);
    for (int a = 0; a < PARTY_MAX; a++) {
        for (int b = 0; b < PARTY_MAX; b++) {
            sum += model->against[outcome->winner.species[a]][outcome->loser.species[b]];
        }
    }
    return sum;
}

// Adds to every term that counts for `own` against `foes`.
static void credit(PartyModel *sums, const int own[], const int foes[], double amount) {
    for (int a = 0; a < PARTY_MAX; a++) {
        sums->worth[own[a]] += amount;
        for (int b = 0; b < PARTY_MAX; b++) {
            sums->together[own[a]][own[b]] += amount;
            sums->against[own[a]][foes[b]] += amount;
        }
    }
}

// Each term takes a part of its own Newton step, since the 36 terms of a battle all move at once.
static void take_step(PartyModel *model, const PartyModel *slopes, const PartyModel *uses) {
    for (int a = 0; a < model->count; a++) {
        model->worth[a] += 0.3 * slopes->worth[a] / (1 + uses->worth[a]);
        for (int b = 0; b < model->count; b++) {
            model->together[a][b] += 0.3 * (slopes->together[a][b] - TOGETHER_PRIOR * model->together[a][b]) /
                                     (TOGETHER_PRIOR + uses->together[a][b]);
            model->against[a][b] += 0.3 * (slopes->against[a][b] - AGAINST_PRIOR * model->against[a][b]) /
                                    (AGAINST_PRIOR + uses->against[a][b]);
        }
    }
}

void model_fit(PartyModel *model, const Outcome outcomes[], int count) {
    PartyModel *uses = NEW(PartyModel);
    PartyModel *slopes = NEW(PartyModel);
    for (const Outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
        credit(uses, outcome->winner.species, outcome->loser.species, 1);
        credit(uses, outcome->loser.species, outcome->winner.species, 1);
    }
    for (int step = 0; step < STEPS; step++) {
        *slopes = (PartyModel){0};
        for (const Outcome *outcome = outcomes; outcome < outcomes + count; outcome++) {
            double surprise = 1 / (1 + exp(log_odds(model, outcome)));
            credit(slopes, outcome->winner.species, outcome->loser.species, surprise);
            credit(slopes, outcome->loser.species, outcome->winner.species, -surprise);
        }
        take_step(model, slopes, uses);
    }
    free(uses);
    free(slopes);
}

typedef struct Picking {
    const PartyModel *model;
    double values[MODEL_SPECIES_MAX]; // of each species against those foes
    SparringParty party;
    SparringParty best;
    double best_value;
} Picking;

// Tries every species from `lowest` up in this slot, and all that can follow it.
static void fill(Picking *picking, int slot, int lowest, double value) {
    for (int species = lowest; species < picking->model->count; species++) {
        double total = value + picking->values[species];
        for (int earlier = 0; earlier < slot; earlier++) {
            total += picking->model->together[picking->party.species[earlier]][species];
        }
        picking->party.species[slot] = species;
        if (slot < PARTY_MAX - 1) {
            fill(picking, slot + 1, species + 1, total);
        } else if (total > picking->best_value) {
            picking->best = picking->party;
            picking->best_value = total;
        }
    }
}

SparringParty model_best_party(const PartyModel *model, const double shares[], int wanted) {
    enum { SURE_PLACE = 1000 };
    Picking picking = {.model = model, .best_value = -INFINITY};
    for (int species = 0; species < model->count; species++) {
        picking.values[species] = model->worth[species] + (species == wanted ? SURE_PLACE : 0);
        for (int foe = 0; foe < model->count; foe++) {
            picking.values[species] += shares[foe] * model->against[species][foe];
        }
    }
    fill(&picking, 0, 0, 0);
    return picking.best;
}
