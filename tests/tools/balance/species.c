// How final stages fare one against one.
#include "common/base/memory.h"
#include "tests/support/tournament.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

enum { BATTLES_EACH = 200 };

static const int levels[] = {20, BALANCE_LEVEL, LEVEL_MAX};

typedef struct Range {
    double lowest;
    double highest;
} Range;

static void widen(Range *range, double percent) {
    *range = (Range){fmin(range->lowest, percent), fmax(range->highest, percent)};
}

static bool is_starters(const Species *species) {
    return species->grows_from ? is_starters(species->grows_from) : species->is_starter;
}

bool report_species(const Content *content) {
    Entries entries = final_stages(content);
    Range all[COUNT_OF(levels)];
    Range starters[COUNT_OF(levels)];
    (void)printf("Percent won against the other %d final stages, %d battles each.\n%16s", entries.count - 1,
                 BATTLES_EACH, "level");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        all[i] = starters[i] = (Range){100, 0};
        (void)printf(" %5d", levels[i]);
    }
    for (int entry = 0; entry < entries.count; entry++) {
        const Species *species = entries.species[entry];
        (void)printf("\n%3d %-12s", species->number, species->name);
        for (int i = 0; i < COUNT_OF(levels); i++) {
            double percent = win_percent(content, species, &entries, levels[i], BATTLES_EACH);
            (void)printf(" %5.1f", percent);
            widen(&all[i], percent);
            if (is_starters(species)) {
                widen(&starters[i], percent);
            }
        }
    }
    bool is_balanced = true;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        double lead = starters[i].highest - starters[i].lowest;
        (void)printf("\nLevel %d: %.1f to %.1f (allowed 35 to 65); the starters lie within %.1f (allowed 5).",
                     levels[i], all[i].lowest, all[i].highest, lead);
        is_balanced &= all[i].lowest >= 35 && all[i].highest <= 65 && lead <= 5;
    }
    (void)puts("");
    return is_balanced;
}
