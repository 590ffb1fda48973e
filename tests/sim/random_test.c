// Random players under random faults. SIM_SEED is the first seed, and SIM_SECONDS the simulated length of each run.
// It goes on from there for SIM_RUNS seeds, or for SIM_MINUTES of real time.
#include "tests/sim/rig/storm.h"
#include "tests/sim/rig/weather.h"

#include <inttypes.h>
#include <time.h>

typedef struct KeptRun {
    int64_t seed;
    int64_t seconds;
} KeptRun;

// What CI runs. A seed that finds a fault gets a row here, with a comment that names the fault.
static const KeptRun kept_runs[] = {
    {1, STORM_SECONDS},
    {2, STORM_SECONDS},
    {3, STORM_SECONDS}, // each size of crowd
    {4, STORM_SECONDS},
    {5, STORM_SECONDS},
    {6, STORM_SECONDS}, // and again
    {SOCIABLE_SEED, STORM_SECONDS},
    {INT64_C(3) * SOCIABLE_SEED, STORM_SECONDS}, // companies
};

// Returns the run's trace.
static uint64_t run(int64_t seed, int64_t seconds, Sights *total) {
    // Before the run, so that it is there after an assertion or a sanitizer ends the program.
    print_error("SIM_SEED=%" PRId64 " SIM_SECONDS=%" PRId64 "\n", seed, seconds);
    Rig *rig = rig_create((uint64_t)seed);
    storm_run(rig, seconds);
    sights_add(total, &rig->sights);
    uint64_t trace = rig->trace ^ ledger_digest(&rig->ledger);
    rig_free(rig);
    return trace;
}

static void require_sight(const char *name, int count) {
    if (count == 0) {
        fail_msg("The runs saw no %s, so they prove too little.", name);
    }
}

TEST(nothing_told_is_lost_under_faults) {
    Sights total = {0};
    for (int i = 0; i < COUNT_OF(kept_runs); i++) {
        run(kept_runs[i].seed, kept_runs[i].seconds, &total);
    }
    sights_print(&total);
#define REQUIRE_SIGHT(name) require_sight(#name, total.name);
    SIGHTS(REQUIRE_SIGHT)
#undef REQUIRE_SIGHT
}

TEST(a_seed_replays_exactly) {
    Sights total = {0};
    uint64_t trace = run(1, 60, &total);
    assert_int_not_equal(run(4, 60, &total), trace);
    assert_int_equal(run(1, 60, &total), trace);
}

TEST(the_seeds_asked_for_pass) {
    enum { FRESH_SEEDS = 1000000000 };
    Sights total = {0};
    time_t start = time(NULL);
    int64_t minutes = test_setting("SIM_MINUTES", 0);
    int64_t runs = test_setting("SIM_RUNS", minutes > 0 ? INT32_MAX : 1);
    int64_t first = test_setting("SIM_SEED", minutes > 0 ? start % FRESH_SEEDS + 1 : 1);
    int64_t done = 0;
    while (done < runs && (minutes == 0 || time(NULL) - start < minutes * 60)) {
        run(first + done++, test_setting("SIM_SECONDS", STORM_SECONDS), &total);
    }
    print_message("%8" PRId64 " seeds from %" PRId64 ", in %d s\n", done, first, (int)(time(NULL) - start));
    sights_print(&total);
}

int main(void) {
    const struct CMUnitTest asked[] = {cmocka_unit_test(the_seeds_asked_for_pass)};
    const struct CMUnitTest fixed[] = {cmocka_unit_test(nothing_told_is_lost_under_faults),
                                       cmocka_unit_test(a_seed_replays_exactly)};
    bool is_asked = getenv("SIM_SEED") || getenv("SIM_RUNS") || getenv("SIM_SECONDS") || getenv("SIM_MINUTES");
    return is_asked ? cmocka_run_group_tests(asked, NULL, NULL) : cmocka_run_group_tests(fixed, NULL, NULL);
}
