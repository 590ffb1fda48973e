// Finds the powers at which every final stage wins half of its battles in random parties. A species' two powers are
// scaled together, and their average over all species is kept.
#include "common/base/memory.h"
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PASSES = 6, JOBS = 20, BATTLES_EACH = 700 };

// A tenth more power wins a party about three more battles in a hundred.
static const double POWER_PER_WIN = 3.0;

typedef struct Trimming {
    Content *content;
    Entries entries;
    SparringScore scores[JOBS][SPECIES_NUMBER_MAX + 1];
} Trimming;

static void play_part(void *context, int index, Rng *rng) {
    Trimming *trimming = context;
    SearchPlan plan = {.rounds = 1, .weights = &fitted_weights};
    spar_at_random(trimming->content, (Sparrer){.plan = &plan}, BATTLES_EACH, rng, trimming->scores[index]);
}

// Takes the species' results out of the scores.
static double take_share_won(Trimming *trimming, int number) {
    SparringScore total = {0};
    for (int part = 0; part < JOBS; part++) {
        score_add(&total, &trimming->scores[part][number]);
        trimming->scores[part][number] = (SparringScore){0};
    }
    return score_percent(&total) / 100;
}

bool suggest_powers(const Content *content) {
    Problem problem;
    Trimming *trimming = NEW(Trimming);
    trimming->content = content_load((ContentFiles){0}, &problem); // a copy to change
    trimming->entries = final_stages(content);
    const Entries *entries = &trimming->entries;
    double log_scales[SPECIES_NUMBER_MAX] = {0};
    Rng rng = rng_from_seed(1);
    for (int pass = 0; pass < PASSES; pass++) {
        run_jobs(JOBS, play_part, trimming, &rng);
        double gain = POWER_PER_WIN / fmax(1, pass); // later passes average out the noise
        for (int i = 0; i < entries->count; i++) {
            const Species *original = entries->species[i];
            Species *trimmed = trimming->content->species_by_number[original->number];
            log_scales[i] += gain * (0.5 - take_share_won(trimming, original->number));
            trimmed->normal.power = (int)lround(original->normal.power * exp(log_scales[i]));
            trimmed->special.power = (int)lround(original->special.power * exp(log_scales[i]));
        }
    }
    (void)printf("After %d battles: each species, its normal power, its special power, and their scale.\n",
                 PASSES * JOBS * BATTLES_EACH);
    for (int i = 0; i < entries->count; i++) {
        const Species *trimmed = content_species(trimming->content, entries->species[i]->number);
        (void)printf("%-14s %3d %3d  %.2f\n", trimmed->key, trimmed->normal.power, trimmed->special.power,
                     exp(log_scales[i]));
    }
    content_free(trimming->content);
    free(trimming);
    return true;
}
