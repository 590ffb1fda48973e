// What a load run measured, and how it is printed. A zeroed LoadReport is empty.
#pragma once

#include "client/bot/load/plan.h"
#include "common/base/histogram.h"

enum { US_PER_MS = 1000, US_PER_S = 1000 * 1000, FAULT_KINDS_MAX = 16, FAULT_NAME_SIZE = 96 };

typedef struct Counts {
    int64_t calls; // answered
    int64_t pings;
    int64_t steps;
    int64_t turns; // settled between two players, each counted once
    int64_t wild_turns;
    int64_t chat_lines;
    int64_t bytes[PART_COUNT]; // received, without TLS's own
} Counts;

typedef struct Fault {
    char name[FAULT_NAME_SIZE];
    int64_t count;
} Fault;

typedef struct LoadReport {
    int players;
    int walkers;
    int64_t window_us;
    int64_t resume_us;
    int64_t failover_us;
    Counts counts;
    Histogram reply_us; // each of the three is from the time at which a call was due
    Histogram seen_us;
    Histogram lag_us;
    Histogram move_us; // of the whole run
    int64_t errors;    // of the whole run
    Fault faults[FAULT_KINDS_MAX];
    int fault_count;
} LoadReport;

// Counts an error under a name, which may hold a server's text. Past the limit on kinds, the last is "others".
void report_fault(LoadReport *report, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The first two print to standard output, and the third to standard error.
void report_print_json(const LoadReport *report);
void report_print_table(const LoadReport *report);
void report_print_faults(const LoadReport *report);
