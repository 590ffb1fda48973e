#include "tests/bench/report.h"

#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>

static int misses;

static int compare_samples(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) - (*(const double *)left < *(const double *)right);
}

Spread spread_of(double samples[static REPEATS]) {
    qsort(samples, REPEATS, sizeof samples[0], compare_samples);
    return (Spread){samples[REPEATS / 2], samples[REPEATS - 1]};
}

void report_columns(void) {
    (void)printf("A time with a worst beside it is the median of %d runs.\n\n", REPEATS);
    (void)printf("%-48s %9s %-5s %8s  %s\n", "", "figure", "", "worst", "target");
}

void report_heading(const char *format, ...) {
    char heading[256];
    va_list values;
    va_start(values, format);
    text_format_list(heading, sizeof heading, format, values);
    va_end(values);
    (void)printf("\n%s\n", heading);
}

static void print_row(const char *what, double figure, const char *unit, const char *worst, Target target) {
    (void)printf("  %-46s %9.2f %-5s %8s", what, figure, unit, worst);
    if (target.bound != BOUND_NONE) {
        bool is_ceiling = target.bound == BOUND_AT_MOST;
        bool is_met = is_ceiling ? figure <= target.figure : figure >= target.figure;
        (void)printf("  %s %-4g %s", is_ceiling ? "<=" : ">=", target.figure, is_met ? "ok" : "MISSED");
        misses += !is_met;
    }
    (void)puts("");
}

void report(const char *what, double figure, const char *unit, Target target) {
    print_row(what, figure, unit, "", target);
}

void report_time(const char *what, Spread ms, Target target) {
    char worst[16];
    text_format(worst, sizeof worst, "%.2f", ms.worst);
    print_row(what, ms.median, "ms", worst, target);
}

int report_misses(void) {
    return misses;
}
