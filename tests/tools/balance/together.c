// How much thought counts when several trainers fight monsters.
#include "common/base/text.h"
#include "tests/support/grouping.h"
#include "tests/tools/balance/parallel.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

enum { FIGHTS_EACH = 50, LEVEL = 10, WITH_ALLIES = 1 };

// By the number of trainers. WITH_ALLIES is a lone player, beside a great monster's allies whom the computer plays.
typedef struct Row {
    const Encounter *encounter;
    int by_rule[PLACES_MAX + 1];
    int by_search[PLACES_MAX + 1];
    long most_playouts;
} Row;

static Duel begin(const Encounter *encounter, int size, int fight, Rng *rng) {
    if (size > WITH_ALLIES) {
        return random_group_duel(encounter->monsters, size, LEVEL, rng);
    }
    Race race = (Race)(fight / ARCHETYPE_COUNT % RACE_COUNT);
    return allied_duel(encounter->scene_fight, fighter_at_level(race, (Archetype)(fight % ARCHETYPE_COUNT), LEVEL, rng),
                       rng);
}

static void measure(void *context, int index, Rng *rng) {
    Row *row = (Row *)context + index;
    for (int size = row->encounter->scene_fight->is_great ? WITH_ALLIES : 2; size <= PLACES_MAX; size++) {
        for (int fight = 0; fight < FIGHTS_EACH; fight++) {
            Duel ruled = begin(row->encounter, size, fight, rng);
            Duel searched = ruled;
            long playouts = 0;
            int all = group_size(&ruled);
            row->by_search[size] += group_search_out(&searched, all, size > 1 ? GROUP_SEARCH_PASSES : 1, &playouts);
            row->by_rule[size] += group_search_out(&ruled, all - size, 1, &(long){0});
            row->most_playouts = playouts > row->most_playouts ? playouts : row->most_playouts;
        }
    }
}

static bool report_size(const char *what, const Row *sum, int size, int fights) {
    char label[80];
    const char *who = (const char *[]){"", "one with allies", "two players", "three players", "four players"}[size];
    text_format(label, sizeof label, "%s, %s: a simple rule wins", what, who);
    report_figure(label, 100.0 * sum->by_rule[size] / fights, "%");
    text_format(label, sizeof label, "%s, %s: a search wins", what, who);
    bool is_met = report_target(label, 100.0 * sum->by_search[size] / fights, "%", 70, INFINITY);
    if (size == WITH_ALLIES) {
        return is_met; // the allies search either way, so the lead is small
    }
    text_format(label, sizeof label, "%s, %s: a search leads by", what, who);
    double lead = 100.0 * (sum->by_search[size] - sum->by_rule[size]) / fights;
    return report_target(label, lead, " points", 20, INFINITY) && is_met;
}

static bool report_fights(const char *what, const Encounters *all, int first_size) {
    Row rows[ENCOUNTERS_MAX] = {0};
    Row sum = {0};
    int count = 0;
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < all->count; i++) {
        if (all->list[i].is_in_hollow) {
            rows[count++].encounter = &all->list[i];
        }
    }
    run_jobs(count, measure, rows, &rng);
    (void)printf("\n%-35s%s      two    three     four\n", what, first_size == WITH_ALLIES ? "   allies" : "");
    for (const Row *row = rows; row < rows + count; row++) {
        (void)printf("%-20s %-14s", row->encounter->map->name, row->encounter->monsters->kinds[0]->name);
        for (int size = first_size; size <= PLACES_MAX; size++) {
            (void)printf("  %3d %3d", row->by_rule[size], row->by_search[size]);
            sum.by_rule[size] += row->by_rule[size];
            sum.by_search[size] += row->by_search[size];
        }
        sum.most_playouts = row->most_playouts > sum.most_playouts ? row->most_playouts : sum.most_playouts;
        (void)puts("");
    }
    report_figure("the most playouts in one fight", (double)sum.most_playouts, "");
    bool is_met = true;
    for (int size = first_size; size <= PLACES_MAX; size++) {
        is_met &= report_size(what, &sum, size, count * FIGHTS_EACH);
    }
    return is_met;
}

bool report_together(const Content *content) {
    Encounters hollows = list_encounters(content);
    Encounters great = list_great_encounters(content);
    (void)printf("Fights won of %d at level %d, by a simple rule and then by a search. The search's budget is one\n"
                 "playout for each choice of each trainer, %d times a round.\n",
                 FIGHTS_EACH, LEVEL, GROUP_SEARCH_PASSES);
    bool is_met = report_fights("hollows", &hollows, 2);
    return report_fights("great monsters", &great, WITH_ALLIES) && is_met;
}
