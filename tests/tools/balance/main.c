// ./run balance [PART]...: plays fights between computer players, and prints each figure beside its target. It exits
// with 1 if a target is missed. Every figure comes from fixed seeds.
#include "tests/support/test.h"
#include "tests/tools/balance/report.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *name;
    bool (*run)(const Content *content);
    bool is_usual;
    const char *about;
} parts[] = {
    {"opponents", report_opponents, true, "how much thought counts in a battle"},
    {"league", report_league, true, "the best parties, the species that fit them, and the ready-made ones"},
    {"species", report_species, true, "how evenly the final stages win"},
    {"doubles", report_doubles, true, "thought and pairings in double battles"},
    {"in-person", report_in_person, true, "duels and monsters"},
    {"together", report_together, true, "hollows with two to four trainers, and the great monsters"},
    {"expedition", report_expedition, true, "a year of daily expeditions, their first picks and their charms"},
    {"dangers", report_dangers, true, "how often a battle that is marked easy, fair, hard or dire is won"},
    {"fit", suggest_weights, false, "finds the search's weights by self-play; run only when named"},
    {"fit-doubles", suggest_double_weights, false, "the same for double battles"},
    {"trim", suggest_powers, false, "finds the powers that even out the final stages; run only when named"},
};

void report_figure(const char *what, double figure, const char *unit) {
    (void)printf("  %-66s %6.1f%s\n", what, figure, unit);
}

bool report_target(const char *what, double figure, const char *unit, double lowest, double highest) {
    bool is_met = figure >= lowest && figure <= highest;
    (void)printf("  %-66s %6.1f%-3s target ", what, figure, unit);
    if (isinf(lowest) || isinf(highest)) {
        (void)printf(isinf(lowest) ? "%g at most" : "%g or more", isinf(lowest) ? highest : lowest);
    } else {
        (void)printf("%g to %g", lowest, highest);
    }
    (void)puts(is_met ? "" : "   MISSED");
    return is_met;
}

static int usage(void) {
    (void)fputs("Usage: ./run balance [PART]...\n", stderr);
    for (int part = 0; part < COUNT_OF(parts); part++) {
        (void)fprintf(stderr, "  %-12s %s\n", parts[part].name, parts[part].about);
    }
    return 2;
}

int main(int argc, char **argv) {
    bool is_named[COUNT_OF(parts)] = {0};
    for (int i = 1; i < argc; i++) {
        int part = 0;
        while (part < COUNT_OF(parts) && !text_equal(parts[part].name, argv[i])) {
            part++;
        }
        if (part == COUNT_OF(parts)) {
            return usage();
        }
        is_named[part] = true;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    bool is_balanced = true;
    for (int part = 0; part < COUNT_OF(parts); part++) {
        if (argc > 1 ? is_named[part] : parts[part].is_usual) {
            is_balanced &= parts[part].run(test_content());
            (void)puts("");
        }
    }
    return is_balanced ? 0 : 1;
}
