// How races and archetypes fare in duels, and trainers against monsters.
#include "common/base/memory.h"
#include "tests/support/duelling.h"
#include "tests/tools/balance/report.h"

#include <stdio.h>

enum { BATTLES_EACH = 200 };

static bool report_duels(void) {
    static const int duel_levels[] = {1, 5, 10, 20};
    DuelFigures figures[COUNT_OF(duel_levels)];
    bool is_balanced = true;
    (void)printf("\nPercent of duels won against the other pairings, %d duels each.\n%21s", BATTLES_EACH, "level");
    for (int i = 0; i < COUNT_OF(duel_levels); i++) {
        figures[i] = measure_duels(duel_levels[i], BATTLES_EACH);
        is_balanced &= duels_are_balanced(&figures[i]);
        (void)printf(" %5d", duel_levels[i]);
    }
    for (int pairing = 0; pairing < PAIRINGS; pairing++) {
        (void)printf("\n%-9s %-11s", race_words.list[pairing / ARCHETYPE_COUNT],
                     archetype_words.list[pairing % ARCHETYPE_COUNT]);
        for (int i = 0; i < COUNT_OF(duel_levels); i++) {
            (void)printf(" %5.1f", figures[i].pairing_percent[pairing]);
        }
    }
    for (int i = 0; i < COUNT_OF(duel_levels); i++) {
        (void)printf("\nLevel %d: %.1f to %.1f (allowed 35 to 65); three more levels win %.1f (80 or more); %.1f end "
                     "within 30 strikes (95 or more).",
                     duel_levels[i], figures[i].lowest_percent, figures[i].highest_percent, figures[i].lead_percent,
                     figures[i].short_percent);
    }
    (void)puts("");
    return is_balanced;
}

static void report_monsters(const Content *content) {
    static const int monster_levels[] = {1, 4, 5, 6, 7, 10, 20};
    (void)printf("\nPercent of fights that a trainer wins.\n%14s", "level");
    for (int i = 0; i < COUNT_OF(monster_levels); i++) {
        (void)printf(" %5d", monster_levels[i]);
    }
    for (const MonsterKind *kind = content->monsters; kind < content->monsters + content->monster_count; kind++) {
        (void)printf("\n%-14s", kind->name);
        for (int i = 0; i < COUNT_OF(monster_levels); i++) {
            (void)printf(" %5.1f", monster_win_percent(kind, monster_levels[i], BATTLES_EACH));
        }
    }
    (void)puts("");
}

bool report_in_person(const Content *content) {
    bool is_balanced = report_duels();
    report_monsters(content);
    return is_balanced;
}
