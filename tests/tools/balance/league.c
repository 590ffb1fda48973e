// Looks for the best parties of four, and asks how many species have a place among them.
//
// No one party is best, because each has an answer. So the league is a crowd of parties, each of which is the best
// answer to all those before it, as a model of many battles has it (party_model.h). Such a crowd tends to one that
// nothing beats. Every score that is printed comes from real battles against it.
#include "common/base/memory.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/party_model.h"
#include "tests/tools/balance/report.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAGUE_SIZE = 500, PHASES = 3, PHASE_BATTLES = 50000, BATTLES_PER_JOB = 500, TRIAL_BATTLES = 400 };

typedef struct League {
    const Content *content;
    Entries entries;
    PartyModel model;
    Outcome outcomes[PHASES * PHASE_BATTLES];
    int outcome_count;
    SparringParty members[LEAGUE_SIZE]; // as the model has them
    double shares[MODEL_SPECIES_MAX];   // of the members that hold each species
    Rng rng;
} League;

static SparringParty with_numbers(const League *league, SparringParty party) {
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        party.species[slot] = league->entries.species[party.species[slot]]->number;
    }
    return party;
}

static bool first_wins(const League *league, SparringParty first, SparringParty second, Rng *rng) {
    SearchPlan plan = {.rounds = 1, .weights = &fitted_weights};
    Sparrer sparrer = {.plan = &plan};
    SparringScore score = {0};
    first = party_shuffled(first, rng);
    second = party_shuffled(second, rng);
    spar(sparring_battle(league->content, first, second, true, rng), league->content, sparrer, sparrer, rng, &score);
    return score.wins > 0;
}

// At first any party. Later, a member with one species changed, so that the model is surest where it matters.
static SparringParty party_to_study(const League *league, Rng *rng) {
    bool is_first_phase = league->outcome_count == 0;
    SparringParty party = {{ANY_SPECIES, ANY_SPECIES, ANY_SPECIES, ANY_SPECIES}};
    if (!is_first_phase) {
        party = party_shuffled(league->members[rng_between(rng, 0, LEAGUE_SIZE - 1)], rng);
    }
    for (int slot = is_first_phase ? 0 : PARTY_MAX - 1; slot < PARTY_MAX;) {
        int species = rng_between(rng, 0, league->entries.count - 1);
        if (!party_has(&party, species)) {
            party.species[slot++] = species;
        }
    }
    return party;
}

static void study(void *context, int index, Rng *rng) {
    League *league = context;
    for (int i = 0; i < BATTLES_PER_JOB; i++) {
        SparringParty first = party_to_study(league, rng);
        SparringParty second = party_to_study(league, rng);
        bool is_first = first_wins(league, with_numbers(league, first), with_numbers(league, second), rng);
        league->outcomes[league->outcome_count + index * BATTLES_PER_JOB + i] =
            is_first ? (Outcome){first, second} : (Outcome){second, first};
    }
}

static void gather_members(League *league) {
    for (int count = 0; count < LEAGUE_SIZE; count++) {
        league->members[count] = model_best_party(&league->model, league->shares, ANY_SPECIES);
        for (int species = 0; species < league->entries.count; species++) {
            league->shares[species] +=
                (party_has(&league->members[count], species) - league->shares[species]) / (count + 1);
        }
    }
}

typedef struct Trial {
    const char *label;
    SparringParty party; // by species number
    double percent;
} Trial;

typedef struct Trials {
    const League *league;
    Trial *list;
    int battles;
} Trials;

static void run_trial(void *context, int index, Rng *rng) {
    const Trials *trials = context;
    const League *league = trials->league;
    int wins = 0;
    for (int i = 0; i < trials->battles; i++) {
        SparringParty foes = with_numbers(league, league->members[rng_between(rng, 0, LEAGUE_SIZE - 1)]);
        wins += first_wins(league, trials->list[index].party, foes, rng);
    }
    trials->list[index].percent = 100.0 * wins / trials->battles;
}

static void print_trials(League *league, const char *title, Trial list[], int count, int battles) {
    run_jobs(count, run_trial, &(Trials){league, list, battles}, &league->rng);
    (void)printf("  %s, each in %d battles against the league:\n", title, battles);
    for (const Trial *trial = list; trial < list + count; trial++) {
        (void)printf("    %-16s %5.1f%%", trial->label, trial->percent);
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            (void)printf(" %s", content_species(league->content, trial->party.species[slot])->key);
        }
        (void)puts("");
    }
}

static bool report_usage(const League *league) {
    int favourite = 0;
    int used = 0;
    for (int species = 0; species < league->entries.count; species++) {
        favourite = league->shares[species] > league->shares[favourite] ? species : favourite;
        used += league->shares[species] >= 0.01;
    }
    char what[128];
    text_format(what, sizeof what, "share of the league that has the most-used species, %s",
                league->entries.species[favourite]->name);
    report_figure("species that are in 1% of the league or more", used, "");
    return report_target(what, 100 * league->shares[favourite], "%", -INFINITY, 60);
}

static bool report_fitting(League *league) {
    Trial trials[MODEL_SPECIES_MAX];
    for (int i = 0; i < league->entries.count; i++) {
        trials[i] = (Trial){.label = league->entries.species[i]->name,
                            .party = with_numbers(league, model_best_party(&league->model, league->shares, i))};
    }
    print_trials(league, "The model's best party for each final stage", trials, league->entries.count, TRIAL_BATTLES);
    int fitting = 0;
    double highest = 0;
    for (int i = 0; i < league->entries.count; i++) {
        fitting += trials[i].percent >= 45;
        highest = fmax(highest, trials[i].percent);
    }
    char what[128];
    text_format(what, sizeof what, "final stages, of %d, in a party that scores 45%% against the league",
                league->entries.count);
    report_figure("the highest score; against a perfect league, chance gives about 56", highest, "%");
    return report_target(what, fitting, "", 50, INFINITY);
}

static bool report_presets(League *league) {
    const Content *content = league->content;
    Trial trials[PRESETS_MAX];
    double lowest = 100;
    for (int i = 0; i < content->preset_count; i++) {
        trials[i] = (Trial){.label = content->presets[i].name, .party = preset_party(&content->presets[i])};
    }
    print_trials(league, "The ready-made parties", trials, content->preset_count, 4 * TRIAL_BATTLES);
    for (int i = 0; i < content->preset_count; i++) {
        lowest = fmin(lowest, trials[i].percent);
    }
    return report_target("the weakest ready-made party's score", lowest, "%", 42, INFINITY);
}

bool report_league(const Content *content) {
    League *league = NEW(League);
    league->content = content;
    league->entries = final_stages(content);
    league->model.count = league->entries.count;
    league->rng = rng_from_seed(1);
    assert(league->entries.count <= MODEL_SPECIES_MAX);
    (void)printf("A league of the %d best parties, from a model of %d battles. Both sides search one round ahead, and\n"
                 "lead with any of their four.\n",
                 LEAGUE_SIZE, PHASES * PHASE_BATTLES);
    for (int phase = 0; phase < PHASES; phase++) {
        run_jobs(PHASE_BATTLES / BATTLES_PER_JOB, study, league, &league->rng);
        league->outcome_count += PHASE_BATTLES;
        model_fit(&league->model, league->outcomes, league->outcome_count);
        gather_members(league);
    }
    bool is_met = report_fitting(league);
    is_met &= report_usage(league);
    is_met &= report_presets(league);
    free(league);
    return is_met;
}
