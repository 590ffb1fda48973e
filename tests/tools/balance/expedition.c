// How hard a year of daily expeditions is, and whether any first pick or charm is always right.
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tests/support/wayfaring.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { DAYS = 365, FIRST_DAY = 20819, TRIES_MAX = 30, EARLY_STAGES = 4, GLANCES = 4 * FIRST_PICKS }; // from 2027-01-01

typedef struct Day {
    bool by_rule;
    int search_tries; // until one finished; 0 if none did
    int turns;        // of that one
    int choices;
    int early_losses;        // by a glance
    int lost_at;             // the stage at which the search's first try was lost, or 0
    bool by_glance[GLANCES]; // with each pick in turn
} Day;

typedef struct Year {
    const Content *content;
    Day days[DAYS];
} Year;

static Expedition begin_with_pick(const Content *content, const Seed *seed, int pick, Rng *rng) {
    Expedition run = expedition_begin(seed, false, rng);
    RunOptions picks = expedition_options(&run, content);
    expedition_take(&run, content, &picks.list[pick]);
    return run;
}

// The charms take turns in place of a pick's own, and so does having none.
static const Charm *charm_of_glance(const Wayside *wayside, int day, int glance) {
    int turn = day * (GLANCES + 1) + glance;
    int found = 0;
    for (int i = 0; i < wayside->charm_count; i++) {
        found += !wayside->charms[i].is_burden;
    }
    turn %= found + 1;
    for (const Charm *charm = wayside->charms; charm < wayside->charms + wayside->charm_count; charm++) {
        if (!charm->is_burden && turn-- == 0) {
            return charm;
        }
    }
    return NULL;
}

static void play_day(void *context, int index, Rng *rng) {
    const Content *content = ((Year *)context)->content;
    Day *day = &((Year *)context)->days[index];
    Seed seed = seed_of_day(FIRST_DAY + index);
    Expedition run = expedition_begin(&seed, false, rng);
    day->by_rule = wayfare(&(Wayfaring){.content = content, .wit = WIT_RULE, .rng = rng}, &run);
    for (int try = 1; try <= TRIES_MAX && day->search_tries == 0; try++) {
        Wayfaring search = {.content = content, .wit = WIT_SEARCH, .rng = rng};
        run = try == 1 ? expedition_begin(&seed, false, rng) : begin_with_pick(content, &seed, try % FIRST_PICKS, rng);
        day->search_tries = wayfare(&search, &run) ? try:
            0;
        day->lost_at = try == 1 && day->search_tries == 0 ? run.stage : day->lost_at;
        day->turns = search.turns;
        day->choices = search.choices;
    }
    for (int i = 0; i < GLANCES; i++) {
        run = begin_with_pick(content, &seed, i % FIRST_PICKS, rng);
        const Charm *charm = charm_of_glance(&content->wayside, index, i);
        run.charm_count = charm != NULL;
        run.charms[0] = charm ? charm->id : 0;
        day->by_glance[i] = wayfare(&(Wayfaring){.content = content, .wit = WIT_GLANCE, .rng = rng}, &run);
        day->early_losses += run.stage <= EARLY_STAGES;
    }
}

static bool report_difficulty(const Year *year) {
    int by_rule = 0;
    int by_search = 0;
    int out_of_reach = 0;
    int most_tries = 0;
    int turns = 0;
    int choices = 0;
    int early_losses = 0;
    int lost_at[LAP_STAGES + 1] = {0};
    for (const Day *day = year->days; day < year->days + DAYS; day++) {
        by_rule += day->by_rule;
        by_search += day->search_tries == 1;
        out_of_reach += day->search_tries == 0;
        most_tries = int_max(most_tries, day->search_tries);
        turns += day->turns;
        choices += day->choices;
        early_losses += day->early_losses;
        lost_at[day->lost_at]++;
    }
    bool is_met = report_target("the search finishes, at its first try", 100.0 * by_search / DAYS, "%", 60, 90);
    is_met &= report_target("a simple rule finishes", 100.0 * by_rule / DAYS, "%", -INFINITY, 29.9);
    is_met &= report_target("days that the search never finished", out_of_reach, "", -INFINITY, 0);
    report_figure("the most tries that a day took", most_tries, "");
    report_figure("of its lost first tries, those lost to the keeper",
                  100.0 * lost_at[LAP_STAGES] / int_max(1, DAYS - by_search), "%");
    is_met &= report_target("runs that a glance loses in the first four stages",
                            100.0 * early_losses / (DAYS * GLANCES), "%", -INFINITY, 5);
    report_figure("turns of fighting in a finished run", (double)turns / DAYS, "");
    report_figure("choices between the fights", (double)choices / DAYS, "");
    return is_met;
}

// A pick counts for its place on the screen and for its creature's first type.
static bool report_picks(const Year *year) {
    int by_place[FIRST_PICKS] = {0};
    int by_type[TYPE_COUNT] = {0};
    int tries_by_type[TYPE_COUNT] = {0};
    for (int index = 0; index < DAYS; index++) {
        FirstPick picks[FIRST_PICKS];
        Seed seed = seed_of_day(FIRST_DAY + index);
        trail_first_picks(year->content, &seed, picks);
        for (int i = 0; i < GLANCES; i++) {
            Type type = picks[i % FIRST_PICKS].species->types[0];
            by_place[i % FIRST_PICKS] += year->days[index].by_glance[i];
            by_type[type] += year->days[index].by_glance[i];
            tries_by_type[type]++;
        }
    }
    double lowest = INFINITY;
    double highest = 0;
    for (Type type = 0; type < TYPE_COUNT; type++) {
        double share = 100.0 * by_type[type] / int_max(1, tries_by_type[type]);
        lowest = tries_by_type[type] > 0 ? fmin(lowest, share) : lowest;
        highest = fmax(highest, share);
    }
    int spread = int_max(by_place[0], int_max(by_place[1], by_place[2])) -
                 int_min(by_place[0], int_min(by_place[1], by_place[2]));
    report_figure("a glance finishes", 100.0 * (by_place[0] + by_place[1] + by_place[2]) / (DAYS * GLANCES), "%");
    report_figure("with a first pick of the worst type", lowest, "%");
    bool is_met = report_target("with one of the best type", highest, "%", -INFINITY, 80);
    return report_target("the gap between the three places of a pick", 100.0 * spread * FIRST_PICKS / (DAYS * GLANCES),
                         " points", -INFINITY, 6) &&
           is_met;
}

// In points. Each run is held against the others of its day, so that it does not matter which days a charm got.
static double lead_of(const Year *year, const Charm *charm) {
    double lead = 0;
    int runs = 0;
    for (int index = 0; index < DAYS; index++) {
        const bool *by_glance = year->days[index].by_glance;
        int finished = 0;
        for (int i = 0; i < GLANCES; i++) {
            finished += by_glance[i];
        }
        for (int i = 0; i < GLANCES; i++) {
            if (charm_of_glance(&year->content->wayside, index, i) == charm) {
                lead += by_glance[i] - (finished - by_glance[i]) / (GLANCES - 1.0);
                runs++;
            }
        }
    }
    return 100 * lead / int_max(1, runs);
}

static bool report_charms(const Year *year) {
    const Wayside *wayside = &year->content->wayside;
    double best = 0;
    int count = 0;
    (void)puts("What setting out with each charm adds to a glance's share, against the others, in points:");
    for (const Charm *charm = wayside->charms; charm < wayside->charms + wayside->charm_count; charm++) {
        if (!charm->is_burden) {
            (void)printf("  %-18s %+3.0f%s", charm->entry.name, lead_of(year, charm), ++count % 3 == 0 ? "\n" : "  ");
            best = fmax(best, lead_of(year, charm));
        }
    }
    (void)printf("  %-18s %+3.0f\n", "none", lead_of(year, NULL));
    return report_target("the best charm leads by", best, " points", -INFINITY, 12);
}

bool report_expedition(const Content *content) {
    Year *year = NEW(Year);
    Rng rng = rng_from_seed(1);
    year->content = content;
    run_jobs(DAYS, play_day, year, &rng);
    (void)printf("The expeditions of %d days from %s:\n", DAYS, seed_of_day(FIRST_DAY).text);
    bool is_met = report_difficulty(year);
    is_met &= report_picks(year);
    is_met &= report_charms(year);
    free(year);
    return is_met;
}
