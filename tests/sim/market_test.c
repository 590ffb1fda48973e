// Thousands of crossing trades, with releases, finery and rated fights, under random faults. The ledger judges every
// commit. SIM_SEED is the first seed, and SIM_RUNS how many to try from there.
#include "tests/sim/rig/dealer.h"
#include "tests/sim/rig/script.h"
#include "tests/sim/rig/weather.h"

#include <inttypes.h>

enum { PLAYERS = 5, CREATURES_EACH = 9, COINS_EACH = 12000, RUN_MS = 150000, RUNS = 7 };

static void deal(Rig *rig, Device *device) {
    int roll = rng_between(&rig->rng, 0, 99);
    if (roll < 3) {
        dealer_mingle(rig, device);
    } else if (roll < 4) {
        dealer_watch(rig, device);
    } else if (roll < 6) {
        dealer_dress(rig, device);
    } else if (roll < 60) {
        dealer_fight(rig, device);
    }
    dealer_trade(rig, device);
}

static void run(int64_t seed, Sights *total) {
    print_error("SIM_SEED=%" PRId64 "\n", seed);
    Rig *rig = script_begin((uint64_t)seed, PLAYERS);
    for (int who = 0; who < PLAYERS; who++) {
        script_stock(rig, who, CREATURES_EACH);
        script_endow(rig, who, COINS_EACH);
    }
    script_restart(rig);
    rig->wires.is_recording = false;
    rig->sights = (Sights){0};
    for (int64_t end_ms = rig->now_ms + RUN_MS; rig->now_ms < end_ms;) {
        if (rng_percent(&rig->rng, 8)) {
            dealers_queue(rig);
        }
        for (int who = 0; who < PLAYERS; who++) {
            deal(rig, &rig->devices[who]);
        }
        weather_tick(rig);
    }
    sights_add(total, &rig->sights);
    weather_clear(rig);
    int spent = 0;
    for (int who = 0; who < PLAYERS; who++) {
        spent += COINS_EACH - script_stored(rig, who)->trainer.coins;
    }
    assert_true(spent > COINS_EACH);
    script_end(rig);
}

TEST(no_creature_is_duplicated_or_lost_and_each_result_counts_once) {
    Sights total = {0};
    int64_t first = test_setting("SIM_SEED", 1);
    int64_t runs = test_setting("SIM_RUNS", getenv("SIM_SEED") ? 1 : RUNS);
    for (int64_t seed = first; seed < first + runs; seed++) {
        run(seed, &total);
    }
    sights_print(&total);
    if (runs >= RUNS) {
        assert_true(total.trades >= 2000 && total.stale_offers >= 100 && total.releases >= 20);
        assert_true(total.rated_results >= 200 && total.drops >= 100 && total.crashes >= 20);
    }
}

RUN_TESTS(cmocka_unit_test(no_creature_is_duplicated_or_lost_and_each_result_counts_once))
