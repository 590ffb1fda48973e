// The table of figures, on standard output.
#pragma once

enum { REPEATS = 21 };

typedef struct Spread {
    double median;
    double worst;
} Spread;

// Sorts the samples.
Spread spread_of(double samples[static REPEATS]);

typedef enum Bound { BOUND_NONE, BOUND_AT_MOST, BOUND_AT_LEAST } Bound;

typedef struct Target {
    Bound bound;
    double figure;
} Target;

#define NO_TARGET ((Target){BOUND_NONE, 0})
#define AT_MOST(figure) ((Target){BOUND_AT_MOST, figure})
#define AT_LEAST(figure) ((Target){BOUND_AT_LEAST, figure})

void report_columns(void);
void report_heading(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Each prints a row. Of a time, the median is what is held to the target.
void report(const char *what, double figure, const char *unit, Target target);
void report_time(const char *what, Spread ms, Target target);

// How many rows have missed their targets.
int report_misses(void);
