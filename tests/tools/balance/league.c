// Looks for the best parties of four, and asks how many species have a place among them.
//
// A league is bred: each generation, changed copies of its members and random parties compete for the places of its
// weakest members. Candidates are weeded out in stages, so that most battles go to the promising ones.
#include "common/base/memory.h"
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAGUE_SIZE = 20, GENERATIONS = 14, NEWCOMERS = 5, CANDIDATES_MAX = 160, FITTING_CANDIDATES = 40 };

typedef struct Candidate {
    SparringParty party;
    SparringScore score; // against the league
} Candidate;

typedef struct League {
    const Content *content;
    Entries entries;
    Candidate members[LEAGUE_SIZE];
    Rng rng;
} League;

typedef struct Trial {
    const League *league;
    Candidate *candidates;
    int battles;
} Trial;

static void try_candidate(void *context, int index, Rng *rng) {
    const Trial *trial = context;
    const Content *content = trial->league->content;
    Candidate *candidate = &trial->candidates[index];
    SearchPlan plan = {.rounds = 1, .weights = &fitted_weights};
    Sparrer sparrer = {.plan = &plan};
    for (int i = 0; i < trial->battles; i++) {
        SparringParty own = party_shuffled(candidate->party, rng);
        SparringParty foe = party_shuffled(trial->league->members[i % LEAGUE_SIZE].party, rng);
        spar(sparring_battle(content, own, foe, true, rng), content, sparrer, sparrer, rng, &candidate->score);
    }
}

static int compare_scores(const void *a, const void *b) {
    const Candidate *first = a;
    const Candidate *second = b;
    double lead = score_percent(&second->score) - score_percent(&first->score);
    for (int slot = 0; lead == 0 && slot < PARTY_MAX; slot++) {
        lead = first->party.species[slot] - second->party.species[slot];
    }
    return (lead > 0) - (lead < 0);
}

// Has each play every member `times` more times, and puts the best first.
static void rank(League *league, Candidate candidates[], int count, int times) {
    run_jobs(count, try_candidate, &(Trial){league, candidates, times * LEAGUE_SIZE}, &league->rng);
    qsort(candidates, (size_t)count, sizeof *candidates, compare_scores);
}

static void weed(League *league, Candidate candidates[], int count) {
    rank(league, candidates, count, 1);
    rank(league, candidates, count / 4, 3);
    rank(league, candidates, count / 12, 8);
}

// A score that was picked for being high is too high, so a figure to report is measured afresh.
static double measure(League *league, SparringParty party, int times) {
    Candidate halves[] = {{.party = party}, {.party = party}};
    rank(league, halves, COUNT_OF(halves), times / 2);
    score_add(&halves[0].score, &halves[1].score);
    return score_percent(&halves[0].score);
}

static int random_species(League *league) {
    return league->entries.species[rng_between(&league->rng, 0, league->entries.count - 1)]->number;
}

static SparringParty random_member(League *league) {
    return league->members[rng_between(&league->rng, 0, LEAGUE_SIZE - 1)].party;
}

static SparringParty with_species(League *league, SparringParty party, int species) {
    if (!party_has(&party, species)) {
        party.species[rng_between(&league->rng, 0, PARTY_MAX - 1)] = species;
    }
    return party;
}

static bool is_among(const Candidate candidates[], int count, const SparringParty *party) {
    bool is_found = false;
    for (int i = 0; i < count && !is_found; i++) {
        is_found = true;
        for (int slot = 0; slot < PARTY_MAX; slot++) {
            is_found &= party_has(&candidates[i].party, party->species[slot]);
        }
    }
    return is_found;
}

// One in five is new, and the others are members with one or two species changed.
static SparringParty new_party(League *league) {
    int changes = rng_between(&league->rng, 0, 4);
    SparringParty party = changes == 0 ? random_party(&league->entries, &league->rng) : random_member(league);
    for (int i = 0; i < (changes + 1) / 2; i++) {
        party = with_species(league, party, random_species(league));
    }
    return party;
}

static void rank_members(League *league, int times) {
    Candidate members[LEAGUE_SIZE];
    for (int i = 0; i < LEAGUE_SIZE; i++) {
        members[i] = (Candidate){.party = league->members[i].party};
    }
    rank(league, members, LEAGUE_SIZE, times);
    for (int i = 0; i < LEAGUE_SIZE; i++) {
        league->members[i] = members[i];
    }
}

static void breed(League *league) {
    Candidate candidates[CANDIDATES_MAX];
    for (int count = 0; count < CANDIDATES_MAX;) {
        candidates[count] = (Candidate){.party = new_party(league)};
        const SparringParty *party = &candidates[count].party;
        count += !is_among(league->members, LEAGUE_SIZE, party) && !is_among(candidates, count, party);
    }
    weed(league, candidates, CANDIDATES_MAX);
    rank_members(league, 4);
    for (int i = 0; i < NEWCOMERS; i++) {
        league->members[LEAGUE_SIZE - 1 - i] = candidates[i];
    }
}

static void print_party(const League *league, const char *label, SparringParty party, double percent) {
    (void)printf("    %-16s %5.1f%%", label, percent);
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        (void)printf(" %s", content_species(league->content, party.species[slot])->key);
    }
    (void)puts("");
}

static bool report_most_used(const League *league) {
    const Species *favourite = league->entries.species[0];
    int most = 0;
    for (int i = 0; i < league->entries.count; i++) {
        int uses = 0;
        for (int member = 0; member < LEAGUE_SIZE; member++) {
            uses += party_has(&league->members[member].party, league->entries.species[i]->number);
        }
        favourite = uses > most ? league->entries.species[i] : favourite;
        most = uses > most ? uses : most;
    }
    char what[128];
    text_format(what, sizeof what, "share of them that have the most-used species, %s", favourite->name);
    return report_target(what, 100.0 * most / LEAGUE_SIZE, "%", -INFINITY, 60);
}

// Tries the species in the place of one of each member's.
static SparringParty best_party_with(League *league, int species) {
    Candidate candidates[FITTING_CANDIDATES];
    for (int i = 0; i < FITTING_CANDIDATES; i++) {
        candidates[i] = (Candidate){.party = with_species(league, league->members[i % LEAGUE_SIZE].party, species)};
    }
    weed(league, candidates, FITTING_CANDIDATES);
    return candidates[0].party;
}

static bool report_fitting(League *league) {
    int fitting = 0;
    (void)puts("  The best party that was found for each final stage, measured afresh over 400 battles:");
    for (int i = 0; i < league->entries.count; i++) {
        SparringParty party = best_party_with(league, league->entries.species[i]->number);
        double percent = measure(league, party, 20);
        print_party(league, league->entries.species[i]->name, party, percent);
        fitting += percent >= 45;
    }
    char what[128];
    text_format(what, sizeof what, "final stages, of %d, in a party that scores 45%% against the best",
                league->entries.count);
    return report_target(what, fitting, "", 50, INFINITY);
}

static bool report_presets(League *league) {
    double lowest = 100;
    (void)puts("  The ready-made parties, over 1,000 battles each:");
    for (int i = 0; i < league->content->preset_count; i++) {
        const PresetParty *preset = &league->content->presets[i];
        double percent = measure(league, preset_party(preset), 50);
        print_party(league, preset->name, preset_party(preset), percent);
        lowest = fmin(lowest, percent);
    }
    return report_target("the weakest ready-made party's score against the best", lowest, "%", 42, INFINITY);
}

bool report_league(const Content *content) {
    League *league = NEW(League);
    *league = (League){.content = content, .entries = final_stages(content), .rng = rng_from_seed(1)};
    (void)printf(
        "A league of %d parties, bred for %d generations of %d candidates. Both sides search one round ahead,\n"
        "which is about 45 simulated rounds a choice, and lead with any of their four.\n",
        LEAGUE_SIZE, GENERATIONS, CANDIDATES_MAX);
    for (int i = 0; i < LEAGUE_SIZE; i++) {
        league->members[i].party = random_party(&league->entries, &league->rng);
    }
    for (int generation = 0; generation < GENERATIONS; generation++) {
        breed(league);
    }
    rank_members(league, 10);
    (void)puts("  The best parties, with their scores against one another:");
    for (int i = 0; i < LEAGUE_SIZE; i++) {
        print_party(league, "", league->members[i].party, score_percent(&league->members[i].score));
    }
    bool is_met = report_most_used(league);
    is_met &= report_presets(league);
    is_met &= report_fitting(league);
    free(league);
    return is_met;
}
