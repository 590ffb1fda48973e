#include "client/bot/load/report.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <inttypes.h>
#include <stdio.h>

void report_fault(LoadReport *report, const char *format, ...) {
    char raw[FAULT_NAME_SIZE];
    char name[FAULT_NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_sanitize(name, sizeof name, raw);
    int kind = 0;
    while (kind < report->fault_count && kind < FAULT_KINDS_MAX - 1 && !text_equal(report->faults[kind].name, name)) {
        kind++;
    }
    report->fault_count += kind == report->fault_count;
    text_copy(report->faults[kind].name, FAULT_NAME_SIZE, kind < FAULT_KINDS_MAX - 1 ? name : "others");
    report->faults[kind].count++;
    report->errors++;
}

typedef struct Total {
    const char *key;
    const char *label;
    int64_t count;
} Total;

typedef struct Delay {
    const char *key;
    const char *label;
    const Histogram *histogram;
} Delay;

// What both forms print.
typedef struct Summary {
    Total totals[7];
    Delay delays[4];
    double seconds;
    double bytes_per_turn;
    double bytes_per_walker_s;
} Summary;

static double ratio(int64_t amount, double whole) {
    return whole > 0 ? (double)amount / whole : 0;
}

static double percentile_ms(const Delay *delay, int percent) {
    return ratio(histogram_percentile(delay->histogram, percent), US_PER_MS);
}

static Summary summarise(const LoadReport *report) {
    const Counts *counts = &report->counts;
    double seconds = ratio(report->window_us, US_PER_S);
    int64_t bytes = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        bytes += counts->bytes[part];
    }
    return (Summary){
        .totals = {{"calls", "calls", counts->calls},
                   {"pings", "pings", counts->pings},
                   {"steps", "steps", counts->steps},
                   {"turns", "turns between players", counts->turns},
                   {"wild_turns", "wild turns", counts->wild_turns},
                   {"chat_lines", "chat lines", counts->chat_lines},
                   {"bytes_received", "bytes received", bytes}},
        .delays = {{"reply_ms", "reply", &report->reply_us},
                   {"seen_ms", "movement seen", &report->seen_us},
                   {"lag_ms", "generator's own lag", &report->lag_us},
                   {"move_ms", "move between servers", &report->move_us}},
        .seconds = seconds,
        .bytes_per_turn = ratio(counts->bytes[PART_BATTLE], 2 * (double)counts->turns),
        .bytes_per_walker_s = ratio(counts->bytes[PART_WALK], report->walkers * seconds),
    };
}

void report_print_json(const LoadReport *report) {
    Summary summary = summarise(report);
    (void)printf("{\"phase\":\"done\",\"players\":%d,\"seconds\":%.3f,\"errors\":%" PRId64, report->players,
                 summary.seconds, report->errors);
    for (int i = 0; i < COUNT_OF(summary.totals); i++) {
        (void)printf(",\"%s\":%" PRId64, summary.totals[i].key, summary.totals[i].count);
    }
    (void)printf(",\"bytes_per_turn\":%.1f,\"bytes_per_walker_s\":%.1f", summary.bytes_per_turn,
                 summary.bytes_per_walker_s);
    for (int i = 0; i < COUNT_OF(summary.delays); i++) {
        const Delay *delay = &summary.delays[i];
        (void)printf(",\"%s\":{\"p50\":%.3f,\"p90\":%.3f,\"p99\":%.3f,\"max\":%.3f}", delay->key,
                     percentile_ms(delay, 50), percentile_ms(delay, 90), percentile_ms(delay, 99),
                     percentile_ms(delay, 100));
    }
    (void)printf(",\"moves\":%" PRId64 ",\"failover_s\":%.3f", (int64_t)report->move_us.count,
                 ratio(report->failover_us, US_PER_S));
    (void)printf(",\"resume_s\":%.3f}\n", ratio(report->resume_us, US_PER_S));
}

void report_print_table(const LoadReport *report) {
    Summary summary = summarise(report);
    (void)printf("players %d, seconds %.1f, errors %" PRId64 "\n\n%-22s%12s%12s\n", report->players, summary.seconds,
                 report->errors, "", "in all", "a second");
    for (int i = 0; i < COUNT_OF(summary.totals); i++) {
        const Total *total = &summary.totals[i];
        (void)printf("%-22s%12" PRId64 "%12.0f\n", total->label, total->count, ratio(total->count, summary.seconds));
    }
    (void)printf("\n%-22s%12s%12s%12s%12s\n", "milliseconds", "p50", "p90", "p99", "max");
    for (int i = 0; i < COUNT_OF(summary.delays); i++) {
        const Delay *delay = &summary.delays[i];
        if (delay->histogram->count > 0) {
            (void)printf("%-22s%12.1f%12.1f%12.1f%12.1f\n", delay->label, percentile_ms(delay, 50),
                         percentile_ms(delay, 90), percentile_ms(delay, 99), percentile_ms(delay, 100));
        }
    }
    (void)printf("\nEach player of a battle received %.0f bytes a turn, and each walker %.0f a second.\n",
                 summary.bytes_per_turn, summary.bytes_per_walker_s);
    if (report->move_us.count > 0) {
        (void)printf("Moves between servers, counting set-up: %" PRId64 ".\n", (int64_t)report->move_us.count);
    }
    if (report->failover_us > 0) {
        (void)printf("All were playing again %.2f s after a server was lost.\n", ratio(report->failover_us, US_PER_S));
    }
    if (report->resume_us > 0) {
        (void)printf("All were back %.2f s after the restarted server took its first connection.\n",
                     ratio(report->resume_us, US_PER_S));
    }
}

void report_print_faults(const LoadReport *report) {
    for (int i = 0; i < report->fault_count; i++) {
        (void)fprintf(stderr, "%8" PRId64 " x %s\n", report->faults[i].count, report->faults[i].name);
    }
}
