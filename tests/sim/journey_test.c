// The bot finishes the game through the public protocol alone, with every starter and race, and fares alike
// on a real server, where it is faster than any animation.
#include "tests/sim/rig/journey.h"

#include "client/model/world/world.h"
#include "tests/harness/outsider.h"
#include "tests/sim/rig/content.h"
#include "tests/sim/rig/player.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// For simulated and real games alike. Most have about a dozen; with creatures that do not grow there are hundreds.
enum { DEFEATS_MAX = 60 };

TEST(the_story_can_be_finished_without_help) {
    for (uint64_t seed = 1; seed <= RACE_COUNT; seed++) {
        Journey journey = journey_run((JourneyPlan){.seed = seed, .style = STYLE_HEEDFUL});
        assert_true(journey.is_finished);
        int defeats = 0;
        for (int region = 0; region < test_content()->region_count; region++) {
            // The road alone brings it to about level 11, and 7 higher in each region after.
            assert_in_range(journey.level_at_beacon[region], 9 + 7 * region, 14 + 7 * region);
            assert_true(journey.by_region[region].trainer_battles >= 5);
            assert_true(journey.has_beaten_keeper[region]);
            defeats += journey.by_region[region].defeats;
        }
        assert_in_range(defeats, 0, DEFEATS_MAX);
    }
}

TEST(a_bot_that_presses_only_special_is_stopped_by_a_keeper) {
    Journey journey = journey_run((JourneyPlan){.seed = 1, .style = STYLE_SPECIAL, .ends_if_stopped = true});
    assert_in_range(journey.stopped_by, 1, test_content()->region_count);
    assert_int_equal(journey.keeper_tries[journey.stopped_by - 1], FAIR_TRIES);
    assert_false(journey.is_finished);
}

SERVER_TEST(a_game_on_a_real_server_goes_as_a_simulated_one_does) {
    int ends[2];
    Captured told = {0};
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    const char *const *play = ARGS((PROGRAMS_FOLDER "/lanternwild-bot"), "play", server->address, "--seed", "1");
    pid_t bot = process_start((Launch){play, ends[1], ends[1], false});
    close(ends[1]);
    for (ssize_t length = 1; length > 0;) {
        // One goal can be hundreds of steps and fights, so it gets longer than a single reply does.
        assert_int_equal(poll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, 10 * WAIT_MS), 1);
        length = read(ends[0], told.text + strlen(told.text), sizeof told.text - 1 - strlen(told.text));
    }
    close(ends[0]);
    assert_int_equal(process_wait(bot), 0);
    const char *last = memrchr(told.text, '\n', strlen(told.text) - 1);
    assert_contains(last, "The end.");
    assert_in_range(strtol(strstr(last, "in person") + strlen("in person"), NULL, 10), 0, DEFEATS_MAX);
}

TEST(a_bot_that_is_too_fast_for_the_server_rests_between_refusals) {
    enum { SPAN_MS = 20 * SECOND_MS };
    sim_content_keep_builtin();
    Rig *rig = rig_create(1);
    Device *device = rig_add_device(rig, "Pilgrim");
    StoryBot *bot = NEW(StoryBot);
    bot->rng = rng_from_seed(1);
    bot->profile = (BotProfile){device->name, SIM_PASSWORD, DEFAULT_RACE, DEFAULT_ARCHETYPE, STARTER_FIRE};
    link_open(&rig_touch(rig, device)->link, &(Target){0});
    for (int ms = 0; ms < SPAN_MS; ms++) {
        story_bot_act(bot, rig_touch(rig, device));
        rig_run(rig, 1);
    }
    assert_in_range(client_world(device->client)->hasty_steps, 1, bot->counts.steps);
    assert_in_range(bot->counts.steps, 400, 1000); // at 40 a second, after a burst
    free(bot);
    rig_free(rig);
}

RUN_TESTS(cmocka_unit_test(a_bot_that_is_too_fast_for_the_server_rests_between_refusals),
          cmocka_unit_test(a_bot_that_presses_only_special_is_stopped_by_a_keeper),
          cmocka_unit_test(a_game_on_a_real_server_goes_as_a_simulated_one_does),
          cmocka_unit_test(the_story_can_be_finished_without_help))
