// Two bots finish the whole story as a company, on the simulated server and on a real one.
#include "client/bot/story/story_bot.h"
#include "client/model/trainers/trainer.h"
#include "common/story/progress.h"
#include "tests/harness/outsider.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/player.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BOT_COUNT = 2, ACTS_MAX = 200000, ACT_MS = 10 };

// Alone, a bot has about 70 battles with trainers and 25 fights in person.
enum { SHARED_LEAST = 50 };

enum { GOAL_MS = 60000 }; // longer than the harness's usual wait, since the bots also wait for each other

static const char *const NAMES[BOT_COUNT] = {"Ana", "Bo"};

TEST(two_bots_finish_the_story_together) {
    uint64_t seed = (uint64_t)test_setting("SIM_SEED", 1);
    sim_content_keep_builtin();
    Rig *rig = rig_create(seed);
    rig->host.has_no_limits = true; // so that a wait for a friend is as long, in steps, as on the real server below
    host_crash(rig);
    rig_run(rig, 0);
    StoryBot *bots = NEW_ARRAY(StoryBot, BOT_COUNT);
    for (int i = 0; i < BOT_COUNT; i++) {
        uint64_t own = seed + (uint64_t)i;
        bots[i].rng = rng_from_seed(own);
        bots[i].friend = NAMES[1 - i];
        bots[i].profile = (BotProfile){NAMES[i], SIM_PASSWORD, (Race)(own % RACE_COUNT),
                                       (Archetype)(own % ARCHETYPE_COUNT), (Starter)(own % STARTER_COUNT)};
        link_open(&rig_touch(rig, rig_add_device(rig, NAMES[i]))->link, &(Target){0});
    }
    for (int acts = 0, finished = 0; finished < BOT_COUNT; acts++) {
        finished = 0;
        for (int i = 0; i < BOT_COUNT; i++) {
            StoryBotState now = story_bot_act(&bots[i], rig_touch(rig, &rig->devices[i]));
            REQUIRE(rig, now != BOT_STUCK && acts < ACTS_MAX, "%s is stuck, short of: %s", NAMES[i], bots[i].goal);
            finished += now == BOT_FINISHED;
        }
        rig_run(rig, ACT_MS);
    }
    for (int i = 0; i < BOT_COUNT; i++) {
        const PlayCounts *counts = &bots[i].counts;
        print_message("%s: %d trainers, %d in person, %d shared, %d lost\n", NAMES[i], counts->trainer_battles,
                      counts->fights_in_person, counts->shared_fights, counts->defeats);
        assert_true(counts->shared_fights >= SHARED_LEAST);
        const FlagSet *flags = &ledger_find(&rig->ledger, NAMES[i])->players[0].trainer.flags;
        for (int region = 0; region < sim_content()->region_count; region++) {
            assert_true(region_is_lit(&sim_content()->regions[region], flags));
        }
    }
    assert_true(rig->sights.shared_hollows >= sim_content()->region_count);
    free(bots);
    rig_free(rig);
}

// They share a pipe, so that there is one thing to wait for. Each line is written whole.
SERVER_TEST(two_bots_finish_the_story_on_a_real_server) {
    int ends[2];
    pid_t bots[BOT_COUNT];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    for (int i = 0; i < BOT_COUNT; i++) {
        const char *const *play = ARGS((PROGRAMS_FOLDER "/lanternwild-bot"), "play", server->address, "--seed", "1",
                                       "--name", NAMES[i], "--password", TEST_PASSWORD, "--with", NAMES[1 - i]);
        bots[i] = process_start((Launch){play, ends[1], ends[1], false});
    }
    close(ends[1]);
    Buffer told = {0};
    for (ssize_t length = 1; length > 0;) {
        uint8_t chunk[1024];
        assert_int_equal(poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, GOAL_MS), 1);
        length = read(ends[0], chunk, sizeof chunk);
        buffer_append(&told, length > 0 ? (Bytes){chunk, (size_t)length} : (Bytes){(const uint8_t *)"", 1});
    }
    close(ends[0]);
    const char *rest = (const char *)told.data;
    for (int i = 0; i < BOT_COUNT; i++) {
        assert_int_equal(process_wait(bots[i]), 0);
        assert_contains(rest, "Fights beside a friend: ");
        rest = strstr(rest, "Fights beside a friend: ") + strlen("Fights beside a friend: ");
        assert_true(strtol(rest, NULL, 10) >= SHARED_LEAST);
    }
    buffer_free(&told);
}

RUN_TESTS(cmocka_unit_test(two_bots_finish_the_story_together),
          cmocka_unit_test(two_bots_finish_the_story_on_a_real_server))
