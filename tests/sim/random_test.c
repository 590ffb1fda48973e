// Random players under random faults. SIM_SEED is the first seed, SIM_RUNS how many to try from there, and SIM_SECONDS
// the simulated length of each.
#include "tests/sim/rig/dealer.h"
#include "tests/sim/rig/player.h"
#include "tests/sim/rig/weather.h"

#include <inttypes.h>

static void play(Rig *rig, int64_t seconds) {
    static const char *const names[] = {"Ash", "Bryn", "Cora", "Dell", "Esme"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        rig_add_device(rig, names[i]);
    }
    while (rig->now_ms < seconds * 1000) {
        for (int i = 0; i < rig->device_count; i++) {
            int roll = rng_between(&rig->rng, 0, 399);
            if (roll == 0) {
                dealer_mingle(rig, &rig->devices[i]);
            } else if (roll < 8) {
                dealer_trade(rig, &rig->devices[i]);
            } else if (roll < 200) {
                player_act(rig, &rig->devices[i], AIM_PLAY);
            }
        }
        if (rng_between(&rig->rng, 1, 300) == 1) {
            dealers_queue(rig);
        }
        weather_tick(rig);
    }
}

// Returns the run's trace.
static uint64_t run(int64_t seed, int64_t seconds, Sights *total) {
    // Before the run, so that it is there after an assertion or a sanitizer ends the program.
    print_error("SIM_SEED=%" PRId64 " SIM_SECONDS=%" PRId64 "\n", seed, seconds);
    Rig *rig = rig_create((uint64_t)seed);
    play(rig, seconds);
    weather_clear(rig);
    sights_add(total, &rig->sights);
    uint64_t trace = rig->trace ^ ledger_digest(&rig->ledger);
    rig_free(rig);
    return trace;
}

static void require_sight(const char *name, int count) {
    bool is_fixed_set = !getenv("SIM_SEED") && !getenv("SIM_RUNS") && !getenv("SIM_SECONDS");
    if (count == 0 && is_fixed_set) {
        fail_msg("The runs saw no %s, so they prove too little.", name);
    }
}

TEST(nothing_told_is_lost_under_faults) {
    Sights total = {0};
    int64_t first = sim_setting("SIM_SEED", 1);
    int64_t runs = sim_setting("SIM_RUNS", getenv("SIM_SEED") ? 1 : 6);
    for (int64_t seed = first; seed < first + runs; seed++) {
        run(seed, sim_setting("SIM_SECONDS", 150), &total);
    }
    sights_print(&total);
#define REQUIRE_SIGHT(name) require_sight(#name, total.name);
    SIGHTS(REQUIRE_SIGHT)
#undef REQUIRE_SIGHT
}

TEST(a_seed_replays_exactly) {
    Sights total = {0};
    int64_t seed = sim_setting("SIM_SEED", 1);
    uint64_t trace = run(seed, 60, &total);
    assert_int_not_equal(run(seed + 1, 60, &total), trace);
    assert_int_equal(run(seed, 60, &total), trace);
}

RUN_TESTS(cmocka_unit_test(nothing_told_is_lost_under_faults), cmocka_unit_test(a_seed_replays_exactly))
