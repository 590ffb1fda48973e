// How each final stage fares in random parties, when they are played well and when they are played simply.
#include "common/base/memory.h"
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { JOBS = 20, BATTLES_EACH = 1000, STARTER_BATTLES = 4000 };

typedef struct Survey {
    const Content *content;
    Sparrer sparrer;
    SparringScore parts[JOBS][SPECIES_NUMBER_MAX + 1];
    double starters[STARTER_COUNT];
} Survey;

static void play_part(void *context, int index, Rng *rng) {
    Survey *survey = context;
    spar_at_random(survey->content, survey->sparrer, BATTLES_EACH, rng, survey->parts[index]);
}

static void play_starter(void *context, int index, Rng *rng) {
    (void)rng;
    Survey *survey = context;
    SparringScore score =
        spar_with(survey->content, final_stage_of(survey->content->starters[index]), survey->sparrer, STARTER_BATTLES);
    survey->starters[index] = score_percent(&score);
}

static double percent_won(const Survey *survey, const Species *species) {
    SparringScore total = {0};
    for (int part = 0; part < JOBS; part++) {
        score_add(&total, &survey->parts[part][species->number]);
    }
    return score_percent(&total);
}

static bool report_end(const Survey *survey, const char *end, const Species *species, double spread) {
    char what[128];
    text_format(what, sizeof what, "the %s share won, by %s", end, species->name);
    return report_target(what, percent_won(survey, species), "%", 50 - spread, 50 + spread);
}

static bool report_play(const Content *content, const char *title, Sparrer sparrer, double spread) {
    Survey *survey = NEW(Survey);
    survey->content = content;
    survey->sparrer = sparrer;
    Rng rng = rng_from_seed(2);
    run_jobs(JOBS, play_part, survey, &rng);
    run_jobs(STARTER_COUNT, play_starter, survey, &rng);
    Entries entries = final_stages(content);
    const Species *worst = entries.species[0];
    const Species *best = worst;
    for (int i = 0; i < entries.count; i++) {
        double percent = percent_won(survey, entries.species[i]);
        worst = percent < percent_won(survey, worst) ? entries.species[i] : worst;
        best = percent > percent_won(survey, best) ? entries.species[i] : best;
    }
    const double *starters = survey->starters;
    char what[128];
    text_format(what, sizeof what, "the gap between the starters' families: %.1f, %.1f and %.1f", starters[0],
                starters[1], starters[2]);
    double gap = fmax(starters[0], fmax(starters[1], starters[2])) - fmin(starters[0], fmin(starters[1], starters[2]));
    (void)printf("The %d final stages in %d battles between random parties, %s.\n", entries.count, JOBS * BATTLES_EACH,
                 title);
    bool is_met = report_end(survey, "lowest", worst, spread);
    is_met &= report_end(survey, "highest", best, spread);
    is_met &= report_target(what, gap, "", -INFINITY, 5);
    free(survey);
    return is_met;
}

bool report_species(const Content *content) {
    SearchPlan plan = {.rounds = 1, .weights = &fitted_weights};
    bool is_met = report_play(content, "searching one round ahead", (Sparrer){.plan = &plan}, 5);
    return report_play(content, "played by greedy", (Sparrer){.controller = CONTROLLER_GREEDY}, 15) && is_met;
}
