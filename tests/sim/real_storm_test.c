// The storm of rig/world_storm.h on three real servers and PostgreSQL. The seed decides what the players try and which
// server is harmed; the timing is the machine's. SIM_SEED chooses another.
#include "tests/sim/rig/real_cores.h"
#include "tests/sim/rig/world_storm.h"

#include <inttypes.h>

static WorldStorm *begin_storm(void) {
    uint64_t seed = (uint64_t)test_setting("SIM_SEED", 1);
    return world_storm_create(sim_world_of(real_cores_create(seed, STORM_CORES)));
}

// Plays a little, and then until the query gives more than 0.
static void play_until(WorldStorm *storm, const char *sql) {
    enum { LOOK_GAP_MS = 500, LOOKS_MAX = 120 };
    for (int looks = 0; looks == 0 || cores_ask(storm->world->cores, sql) == 0; looks++) {
        if (looks > LOOKS_MAX) {
            fail_msg("SIM_SEED=%" PRIu64 ": waited in vain for %s", storm->world->cores->seed, sql);
        }
        world_storm_play(storm, LOOK_GAP_MS);
    }
}

// One that has players, at a moment when somebody is fighting.
static Core *choose_victim(WorldStorm *storm) {
    enum { RESPITE_MS = 2000 };
    world_storm_play(storm, RESPITE_MS);
    play_until(storm, "SELECT count(*) FROM timed_fights");
    for (;; world_storm_play(storm, 1)) {
        const Caller *caller = storm->players[world_storm_draw(storm, STORM_PLAYERS)].caller;
        if (caller->is_ready && caller->pipe->core->is_up) {
            return caller->pipe->core;
        }
    }
}

static void play_until_expelled(WorldStorm *storm, const Core *core) {
    char sql[256];
    text_format(sql, sizeof sql, "SELECT max(id) FROM servers WHERE address LIKE '%s%%'", core->address);
    int64_t id = cores_ask(storm->world->cores, sql);
    assert_true(id > 0);
    text_format(sql, sizeof sql, "SELECT 1 - count(*) FROM servers WHERE id = %" PRId64, id);
    play_until(storm, sql);
}

static void do_every_harm(WorldStorm *storm) {
    Cores *cores = storm->world->cores;
    world_storm_freeze_in_mid_trade(storm);

    play_until(storm, "SELECT count(*) FROM tournaments WHERE state != 'open'");
    Core *core = choose_victim(storm);
    cores_crash(cores, core);
    play_until_expelled(storm, core);

    core = choose_victim(storm);
    core->frozen_until_ms = INT64_MAX;
    play_until_expelled(storm, core);
    core->frozen_until_ms = 0;

    core = choose_victim(storm);
    core->cut_off_until_ms = INT64_MAX;
    play_until_expelled(storm, core);
    core->cut_off_until_ms = 0;

    choose_victim(storm);
    real_cores_lose_primary(cores);
    char sql[128];
    text_format(sql, sizeof sql, "SELECT count(*) FROM creatures HAVING sum(times_traded) > %d",
                2 * storm->trades + 10);
    play_until(storm, sql);
    play_until(storm, "SELECT count(*) FROM replays WHERE is_rated = 1");
}

TEST(nothing_that_was_told_is_lost_and_everything_counts_once) {
    WorldStorm *storm = begin_storm();
    Cores *cores = storm->world->cores;
    do_every_harm(storm);
    world_storm_calm(storm);
    Problem problem;
    if (!world_storm_check(storm, &problem)) {
        fail_msg("SIM_SEED=%" PRIu64 ": %s", cores->seed, problem.text);
    }
    print_message("%d expulsions heard of, %d moves, %d trades, %d results, %d names given\n", cores->expulsions,
                  world_storm_count_moves(storm), storm->trades, storm->result_count, storm->names_given);
    assert_true(cores->expulsions >= 3 && storm->result_count > 0 && storm->names_given > 0);
    assert_true(cores_ask(cores, "SELECT count(*) FROM trophies") > 0);
    world_storm_free(storm);
}

// A server that happens to freeze in the middle of a commit learns of its expulsion as it settles that one, with or
// without the fence. So the second half has more than one try.
TEST(without_the_fence_a_creature_goes_back_to_someone_who_traded_it_away) {
    enum { TRIES_MAX = 4 };
    WorldStorm *storm = begin_storm();
    Cores *cores = storm->world->cores;
    Problem problem = {""};
    real_cores_spare_sessions(cores);
    world_storm_freeze_in_mid_trade(storm);
    assert_true(world_storm_check_creatures(storm, &problem));

    real_cores_remove_fence(cores);
    for (int tries = 0; world_storm_check_creatures(storm, &problem); tries++) {
        assert_true(tries < TRIES_MAX);
        world_storm_freeze_in_mid_trade(storm);
    }
    assert_contains(problem.text, "owner = accounts.id");
    world_storm_free(storm);
}

RUN_TESTS(cmocka_unit_test(nothing_that_was_told_is_lost_and_everything_counts_once),
          cmocka_unit_test(without_the_fence_a_creature_goes_back_to_someone_who_traded_it_away))
