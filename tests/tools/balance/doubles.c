// Double battles: how much thought counts, and whether any pair of species beats all the others.
//
// Pairs are too many to try each well, so they are sifted. All play a few battles, the best go on to more, and the last
// few meet one another. Each stage has fresh draws, so the luck that got a pair through is not in its figure.
#include "common/base/memory.h"
#include "tests/support/sparring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { JOBS = 20, BATTLES_EACH = 20, FINALISTS = 8, FINAL_BATTLES = 400, MEETING_BATTLES = 100 };

static const Sparrer KEEN = {.controller = CONTROLLER_KEEN};

typedef struct Series {
    const Content *content;
    const Entries *entries;
    Controller first;
    Controller second;
    bool has_friends;
    SparringScore scores[JOBS];
} Series;

static void play_part(void *context, int index, Rng *rng) {
    Series *series = context;
    for (int i = 0; i < BATTLES_EACH; i++) {
        SparringParty party = random_party(series->entries, rng);
        Battle battle = sparring_battle(series->content, party, party_shuffled(party, rng), false, rng);
        spar(doubled(battle, series->has_friends), series->content, (Sparrer){.controller = series->first},
             (Sparrer){.controller = series->second}, rng, &series->scores[index]);
    }
}

static SparringScore play(Series series) {
    Rng rng = rng_from_seed(1);
    run_jobs(JOBS, play_part, &series, &rng);
    SparringScore total = {0};
    for (int i = 0; i < JOBS; i++) {
        score_add(&total, &series.scores[i]);
    }
    return total;
}

static double percent_against_greedy(const Content *content, const Entries *entries, Controller grade,
                                     bool has_friends) {
    SparringScore score = play((Series){.content = content,
                                        .entries = entries,
                                        .first = grade,
                                        .second = CONTROLLER_GREEDY,
                                        .has_friends = has_friends});
    return score_percent(&score);
}

static bool report_thought(const Content *content, const Entries *entries) {
    (void)printf("Double battles of four random final stages, the same on both sides, at level 40; %d for each row.\n"
                 "Master's budget is %d simulated rounds a choice, and keen's %d. Each knows only what has come out.\n",
                 JOBS * BATTLES_EACH, opponent_double_plan(CONTROLLER_MASTER).rounds,
                 opponent_double_plan(CONTROLLER_KEEN).rounds);
    bool is_met = report_target("two players: master beats greedy",
                                percent_against_greedy(content, entries, CONTROLLER_MASTER, false), "%", 70, INFINITY);
    is_met &= report_target("four players: two masters beat two greedy friends",
                            percent_against_greedy(content, entries, CONTROLLER_MASTER, true), "%", 70, INFINITY);
    report_figure("keen beats greedy", percent_against_greedy(content, entries, CONTROLLER_KEEN, false), "%");
    report_figure("gentle beats greedy", percent_against_greedy(content, entries, CONTROLLER_GENTLE, false), "%");
    SparringScore even =
        play((Series){.content = content, .entries = entries, .first = CONTROLLER_KEEN, .second = CONTROLLER_KEEN});
    int choices = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        choices += even.actions[action];
    }
    report_figure("keen against itself: share of switches", 100.0 * even.actions[ACTION_SWITCH] / choices, "%");
    report_figure("share of defends", 100.0 * even.actions[ACTION_DEFEND] / choices, "%");
    report_figure("share of specials", 100.0 * even.actions[ACTION_SPECIAL] / choices, "%");
    report_figure("rounds in a battle", (double)even.rounds / even.battles, "");
    return is_met;
}

typedef struct Pair {
    const Species *species[TEAM_PLACES];
    SparringScore score; // in this stage
    double merit;        // by which it is sifted
} Pair;

typedef struct Sifting {
    const Content *content;
    const Entries *entries;
    Pair *pairs;
    int count;
    int battles;       // for each pair in this stage
    const Pair *rival; // whom they all meet; or NULL for random pairs
} Sifting;

// The pair leads, with two random reserves.
static SparringParty party_led_by(const Pair *pair, const Entries *entries, Rng *rng) {
    SparringParty party = random_party(entries, rng);
    for (int slot = 0; pair && slot < TEAM_PLACES; slot++) {
        party.species[slot] = pair->species[slot]->number;
    }
    return party;
}

static void try_pair(void *context, int index, Rng *rng) {
    Sifting *sifting = context;
    Pair *pair = &sifting->pairs[index];
    pair->score = (SparringScore){0};
    for (int i = 0; i < sifting->battles; i++) {
        SparringParty own = party_led_by(pair, sifting->entries, rng);
        SparringParty foes = party_led_by(sifting->rival, sifting->entries, rng);
        spar(doubled(sparring_battle(sifting->content, own, foes, true, rng), false), sifting->content, KEEN, KEEN, rng,
             &pair->score);
    }
    pair->merit = score_percent(&pair->score);
}

// A few battles say little of one pair, but those of all its species' other pairs say much.
static void add_species_merit(Sifting *sifting) {
    double totals[SPECIES_NUMBER_MAX + 1] = {0};
    for (const Pair *pair = sifting->pairs; pair < sifting->pairs + sifting->count; pair++) {
        totals[pair->species[0]->number] += pair->merit;
        totals[pair->species[1]->number] += pair->merit;
    }
    for (Pair *pair = sifting->pairs; pair < sifting->pairs + sifting->count; pair++) {
        double of_species = totals[pair->species[0]->number] + totals[pair->species[1]->number];
        pair->merit = pair->merit / 10 + of_species / (sifting->entries->count - 1);
    }
}

static int better_first(const void *one, const void *other) {
    const Pair *a = one;
    const Pair *b = other;
    if (a->merit != b->merit) {
        return a->merit < b->merit ? 1 : -1;
    }
    int by_first = a->species[0]->number - b->species[0]->number;
    return by_first != 0 ? by_first : a->species[1]->number - b->species[1]->number;
}

static void sift(Sifting *sifting, Rng *rng) {
    static const struct {
        int battles;
        int kept;
    } stages[] = {{2, 80}, {24, 20}, {100, FINALISTS}, {FINAL_BATTLES, FINALISTS}};
    (void)printf("All %d pairs of final stages lead random reserves against random parties, with keen on both sides.\n",
                 sifting->count);
    for (int stage = 0; stage < COUNT_OF(stages); stage++) {
        (void)printf("  %d pairs play %d battles each\n", sifting->count, stages[stage].battles);
        sifting->battles = stages[stage].battles;
        run_jobs(sifting->count, try_pair, sifting, rng);
        if (stage == 0) {
            add_species_merit(sifting);
        }
        qsort(sifting->pairs, (size_t)sifting->count, sizeof(Pair), better_first);
        sifting->count = stages[stage].kept;
    }
}

static bool report_pairs(const Content *content, const Entries *entries) {
    Pair *pairs = NEW_ARRAY(Pair, entries->count * entries->count / 2);
    Sifting sifting = {.content = content, .entries = entries, .pairs = pairs};
    for (int first = 0; first < entries->count; first++) {
        for (int second = first + 1; second < entries->count; second++) {
            pairs[sifting.count++] = (Pair){.species = {entries->species[first], entries->species[second]}};
        }
    }
    Rng rng = rng_from_seed(1);
    sift(&sifting, &rng);
    for (const Pair *pair = pairs; pair < pairs + FINALISTS; pair++) {
        char names[3 * NAME_SIZE];
        text_format(names, sizeof names, "%s and %s", pair->species[0]->name, pair->species[1]->name);
        report_figure(names, pair->merit, "%");
    }
    bool is_met = report_target("the best pair beats random parties", pairs[0].merit, "%", -INFINITY, 75);

    Sifting meeting = {content, entries, pairs + 1, FINALISTS - 1, MEETING_BATTLES, &pairs[0]};
    run_jobs(meeting.count, try_pair, &meeting, &rng);
    double lost = 0;
    for (int i = 0; i < meeting.count; i++) {
        lost += meeting.pairs[i].merit / meeting.count;
    }
    is_met &= report_target("it beats the other seven, in 100 battles with each", 100 - lost, "%", -INFINITY, 60);
    free(pairs);
    return is_met;
}

bool report_doubles(const Content *content) {
    Entries entries = final_stages(content);
    bool is_met = report_thought(content, &entries);
    return report_pairs(content, &entries) && is_met;
}
