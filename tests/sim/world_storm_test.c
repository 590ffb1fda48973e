// The storm of rig/world_storm.h, while servers crash, freeze, stop and are cut off, and the bus loses packets.
//
// SIM_SEED plays one seed, and SIM_RUNS that many.
#include "tests/sim/rig/world_storm.h"

#include <inttypes.h>

enum { FAULTS = 10, FAULT_GAP_MS = 9000 };

typedef struct Totals {
    int64_t trades, results, moves, expulsions, tournaments, companies;
} Totals;

static void do_harm(WorldStorm *storm) {
    Cores *cores = storm->world->cores;
    Core *core = &cores->all[world_storm_draw(storm, STORM_CORES)];
    int64_t until_ms = cores->now_ms + world_storm_draw(storm, 9000);
    cores->packets_lost_in_100 = world_storm_draw(storm, 3) == 0 ? world_storm_draw(storm, 50) : 0;
    cores->delay_ms_max = 1 + world_storm_draw(storm, 20);
    switch (core->runtime ? world_storm_draw(storm, 5) : -1) {
    case 0: cores_crash(cores, core); break;
    case 1: core->frozen_until_ms = until_ms; break;
    case 2: core->cut_off_until_ms = until_ms; break;
    case 3: cores_stop(cores, core); break;
    case 4:
        for (int i = 0; i < STORM_CORES; i++) {
            cores->all[i].cut_off_until_ms = until_ms;
        }
        break;
    default: break;
    }
}

static void weather_storm(uint64_t seed, Totals *totals) {
    WorldStorm *storm = world_storm_create(sim_world_create(seed, STORM_CORES));
    Cores *cores = storm->world->cores;
    world_storm_freeze_in_mid_trade(storm);
    for (int i = 0; i < FAULTS; i++) {
        world_storm_play(storm, FAULT_GAP_MS);
        do_harm(storm);
    }
    totals->companies += cores_ask(cores, "SELECT count(DISTINCT company) FROM company_members");
    cores->packets_lost_in_100 = 0;
    world_storm_calm(storm);
    Problem problem;
    if (!world_storm_check(storm, &problem)) {
        fail_msg("SIM_SEED=%" PRIu64 ": %s", seed, problem.text);
    }
    totals->trades += storm->trades;
    totals->results += storm->result_count;
    totals->expulsions += cores->expulsions;
    totals->tournaments += cores_ask(cores, "SELECT count(*) FROM trophies");
    totals->moves += world_storm_count_moves(storm);
    world_storm_free(storm);
}

TEST(nothing_that_was_told_is_lost_and_everything_counts_once) {
    Totals totals = {0};
    int64_t first = test_setting("SIM_SEED", 1);
    int64_t count = test_setting("SIM_RUNS", getenv("SIM_SEED") ? 1 : 3);
    for (int64_t seed = first; seed < first + count; seed++) {
        weather_storm((uint64_t)seed, &totals);
    }
    print_message("%" PRId64 " expulsions heard of, %" PRId64 " moves, %" PRId64 " trades, %" PRId64
                  " results, %" PRId64 " tournaments won\n",
                  totals.expulsions, totals.moves, totals.trades, totals.results, totals.tournaments);
    assert_true(count == 1 || (totals.trades > 20 && totals.results > 10 && totals.moves > 100 &&
                               totals.tournaments > 0 && totals.companies > 0 && totals.expulsions > 0));
}

RUN_TESTS(cmocka_unit_test(nothing_that_was_told_is_lost_and_everything_counts_once))
