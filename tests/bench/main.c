// ./run bench: runs the named groups. It exits with 1 if a figure misses its target.
#include "tests/bench/bench.h"

#include <stdio.h>

enum { SOAK_MINUTES_MAX = 60 };

typedef struct Group {
    const char *name;
    void (*run)(const Plan *plan);
    const char *about;
} Group;

static const Group groups[] = {
    {"start", bench_server_start, "the server's start"},
    {"idle", bench_server_memory, "an idle server's memory"},
    {"client", bench_client_start, "the client's start"},
    {"collection", bench_collection, "queries on a large collection"},
    {"rules", bench_rules, "the battle rules alone"},
    {"library", bench_library, "rounds through the library, and through the simulator's JSON lines"},
    {"ping", bench_ping, "the cost of a ping"},
    {"turn", bench_turn, "the cost of a turn between two players"},
    {"step", bench_step, "the cost of a step"},
    {"mix", bench_mix, "5,000 and 10,000 players who walk, fight, travel and talk"},
    {"resume", bench_resume, "10,000 players resuming after a crash"},
    {"world", bench_world, "several servers on PostgreSQL: a turn's cost, a move, and the loss of a server"},
    {"arrivals", bench_arrivals, "a returning player, and handshakes and password hashes on one core and on two"},
    {"footprint", bench_footprint, "memory for each player and battle"},
    {"accounts", bench_accounts, "100,000 stored accounts against 10,000"},
    {"hoard", bench_hoard, "playing with 5,000 creatures against 5"},
    {"upkeep", bench_upkeep, "saving while a large database is checked, backed up and swept"},
    {"abuse", bench_abuse, "what others feel while one client does its worst with each method"},
    {"soak", bench_soak, "players coming and going for MINUTES (20, at most 60); run only when named"},
};

static void list_groups(FILE *out) {
    (void)fputs("Usage: ./run bench [--quick] [GROUP]... [soak [MINUTES]]\n"
                "--quick tries a tenth of each size, and its figures prove nothing. The groups:\n",
                out);
    for (int i = 0; i < COUNT_OF(groups); i++) {
        (void)fprintf(out, "  %-11s %s\n", groups[i].name, groups[i].about);
    }
}

typedef struct Request {
    Plan plan;
    bool is_named[COUNT_OF(groups)];
    bool names_any;
    bool wants_list;
} Request;

static bool read_word(Request *request, const char *word, const char *previous) {
    int64_t minutes = 0;
    if (text_equal(previous, "soak") && text_to_integer(word, 1, SOAK_MINUTES_MAX, &minutes)) {
        request->plan.soak_minutes = (int)minutes;
        return true;
    }
    if (text_equal(word, "--quick")) {
        request->plan.divisor = 10;
        request->plan.window_s = 2;
        return true;
    }
    if (text_equal(word, "--list") || text_equal(word, "--help")) {
        request->wants_list = true;
        return true;
    }
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (text_equal(word, groups[i].name)) {
            request->is_named[i] = request->names_any = true;
            return true;
        }
    }
    return false;
}

// Stolen time lengthens every delay, and would otherwise pass for the server's.
static void run_group(const Group *group, const Plan *plan) {
    Ticks before = machine_ticks();
    group->run(plan);
    Ticks after = machine_ticks();
    if (after.stolen > before.stolen) {
        report("CPU time stolen by the machine's host",
               100 * (after.stolen - before.stolen) / (after.wanted - before.wanted), "%", NO_TARGET);
    }
    outsiders_free();
    run_on(CORE_ANY);
}

int main(int count, char *words[]) {
    Request request = {.plan = {.divisor = 1, .window_s = 10, .soak_minutes = 20}};
    for (int i = 1; i < count; i++) {
        if (!read_word(&request, words[i], words[i - 1])) {
            (void)fprintf(stderr, "There is no group or flag called '%s'.\n", words[i]);
            list_groups(stderr);
            return EXIT_USAGE;
        }
    }
    if (request.wants_list) {
        list_groups(stdout);
        return 0;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    setenv("CMOCKA_TEST_ABORT", "1", 1); // outside a test, cmocka otherwise exits without saying what failed
    machine_prepare();
    if (request.plan.divisor > 1) {
        (void)puts("This is a quick trial: the targets are meant for the full sizes.");
    }
    report_columns();
    for (int i = 0; i < COUNT_OF(groups); i++) {
        if (request.names_any ? request.is_named[i] : groups[i].run != bench_soak) {
            run_group(&groups[i], &request.plan);
        }
    }
    (void)printf("\nTargets missed: %d.\n", report_misses());
    return report_misses() > 0;
}
