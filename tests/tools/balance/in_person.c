// How races and archetypes fare in duels, and trainers against monsters.
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/support/duelling.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

enum { DUELS_EACH = 200, FIGHTS_EACH = 25, HOLLOW_LEVEL = 10 };

static const int levels[] = {1, 5, 10, 20};

static void print_pairings(const RatedFigures *rated, const DuelFigures figures[]) {
    (void)printf(
        "\nPercent of duels won against the other pairings: solved at the rated level (%ld positions), then on\n"
        "auto with fresh rolls, %d duels each.\n%21s solved",
        rated->positions, DUELS_EACH, "");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        (void)printf("  lv %2d", levels[i]);
    }
    for (int pairing = 0; pairing < PAIRINGS; pairing++) {
        (void)printf("\n%-9s %-11s %6.1f", race_words.list[pairing / ARCHETYPE_COUNT],
                     archetype_words.list[pairing % ARCHETYPE_COUNT], rated->pairing_percent[pairing]);
        for (int i = 0; i < COUNT_OF(levels); i++) {
            (void)printf(" %6.1f", figures[i].pairing_percent[pairing]);
        }
    }
    (void)puts("");
}

static bool report_at_level(int level, const char *what, double percent, double lowest, double highest) {
    char label[80];
    text_format(label, sizeof label, "level %d: %s", level, what);
    return report_target(label, percent, "%", lowest, highest);
}

static bool report_duels(void) {
    static const char *const habits[HABIT_COUNT] = {
        "the computer beats one who takes no stance", "the computer beats one who always braces",
        "the computer beats one who always presses", "the computer beats a coin"};
    RatedFigures rated = measure_rated_duels();
    DuelFigures figures[COUNT_OF(levels)];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        figures[i] = measure_duels(levels[i], DUELS_EACH);
    }
    print_pairings(&rated, figures);
    bool is_met = report_target("solved: strikes that need a mixed choice", rated.mixed_percent, "%", 50, INFINITY);
    is_met &= report_target("solved: the weakest pairing wins", rated.lowest_percent, "%", 35, 65);
    is_met &= report_target("solved: the strongest pairing wins", rated.highest_percent, "%", 35, 65);
    report_figure("solved: strikes in a duel", rated.strikes, "");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        is_met &= report_at_level(levels[i], "the weakest pairing wins", figures[i].lowest_percent, 35, 65);
        is_met &= report_at_level(levels[i], "the strongest pairing wins", figures[i].highest_percent, 35, 65);
        is_met &= report_at_level(levels[i], "three more levels win", figures[i].lead_percent, 80, INFINITY);
        is_met &= report_at_level(levels[i], "over within 30 strikes", figures[i].short_percent, 95, INFINITY);
    }
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        is_met &= report_target(habits[habit], percent_against_habit(habit, DUELS_EACH), "%", 50, INFINITY);
    }
    return is_met;
}

typedef struct Tally {
    MonsterFigures sum;
    int count;
} Tally;

static void add_to(Tally *tally, MonsterFigures figures) {
    tally->count++;
    tally->sum.on_auto += figures.on_auto;
    tally->sum.by_rule += figures.by_rule;
    tally->sum.by_search += figures.by_search;
    if (figures.most_positions > tally->sum.most_positions) {
        tally->sum.most_positions = figures.most_positions;
    }
}

static bool report_hollows(const Content *content) {
    Encounters all = list_encounters(content);
    Tally every = {0};
    Tally last = {0};
    Tally warded = {0};
    (void)printf("\nPercent of the hollows' fights won at level %d, %d times each. The search tries all play.\n"
                 "%-35s   auto   rule search | warded: auto   rule\n",
                 HOLLOW_LEVEL, PAIRINGS * FIGHTS_EACH, "");
    for (const Encounter *encounter = all.list; encounter < all.list + all.count; encounter++) {
        if (!encounter->is_in_hollow) {
            continue;
        }
        MonsterFigures figures = measure_encounter(encounter, HOLLOW_LEVEL, false, FIGHTS_EACH);
        MonsterFigures eased = measure_encounter(encounter, HOLLOW_LEVEL, true, FIGHTS_EACH);
        (void)printf("%-20s %-14s %6.1f %6.1f %6.1f | %12.1f %6.1f\n", encounter->map->name,
                     encounter->monsters->kinds[0]->name, figures.on_auto, figures.by_rule, figures.by_search,
                     eased.on_auto, eased.by_rule);
        add_to(&every, figures);
        if (encounter->is_last) {
            add_to(&last, figures);
            add_to(&warded, eased);
        }
    }
    report_figure("monsters: the most positions in one search", (double)every.sum.most_positions, "");
    report_figure("monsters: auto wins", every.sum.on_auto / every.count, "%");
    report_figure("monsters: a simple rule wins", every.sum.by_rule / every.count, "%");
    bool is_met =
        report_target("monsters: a search wins", round(every.sum.by_search / every.count), "%", 100, INFINITY);
    is_met &= report_target("monsters: a search leads a simple rule by",
                            (every.sum.by_search - every.sum.by_rule) / every.count, " points", 20, INFINITY);
    report_figure("last fights: auto wins", last.sum.on_auto / last.count, "%");
    report_figure("last fights: a simple rule wins", last.sum.by_rule / last.count, "%");
    report_figure("last fights, warded: auto wins", warded.sum.on_auto / warded.count, "%");
    return is_met;
}

static void report_standard_monster(const Content *content) {
    MonsterGroup group = {.kinds = {content_monster(content, STANDARD_MONSTER)}, .count = 1};
    (void)printf("\nPercent of fights won against the standard monster. The search counts on no dodge.\nlevel   auto   "
                 "rule search\n");
    for (int level = 3; level <= 7; level++) {
        MonsterFigures figures = measure_encounter(&(Encounter){.monsters = &group}, level, false, FIGHTS_EACH);
        (void)printf("%5d %6.1f %6.1f %6.1f\n", level, figures.on_auto, figures.by_rule, figures.by_search);
    }
}

bool report_in_person(const Content *content) {
    bool is_met = report_duels();
    is_met &= report_hollows(content);
    report_standard_monster(content);
    return is_met;
}
