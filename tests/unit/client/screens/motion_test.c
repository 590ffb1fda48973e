// Animations, on the model's clock.
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/trainers/growth.h"
#include "client/model/world/world.h"
#include "tests/unit/client/screens/rig.h"

#include <string.h>

static void send_beats(const HappeningView told[], int count) {
    FightView view = rival_fight();
    view.events = told;
    view.events_count = count;
    send_fight(&view);
}

// Wakes only when the model asks, until nothing moves. Returns how many of those wakings changed the picture.
static int count_pictures(void) {
    static char last[8 * SCREEN_WIDTH * SCREEN_HEIGHT];
    int count = 0;
    last[0] = '\0';
    for (; motion_is_on_show(client); client_advance(client)) {
        count += !text_equal(last, screen());
        text_copy(last, sizeof last, screen());
        client->now_ms = client_advance(client);
    }
    return count;
}

static const HappeningView A_HIT = {
    .kind = HAPPENED_DAMAGE, .side = SIDE_FOE, .name = "Thatchet", .hp = 9, .amount = 11};

static void take_a_hit(void) {
    FightView view = rival_fight();
    view.foe.hp = view.foe.max_hp;
    send_fight(&view);
    send_beats(&A_HIT, 1);
}

TEST(a_hit_drains_the_meter_over_several_frames_and_then_the_client_sleeps) {
    take_a_hit();
    assert_contains(screen(), "20/20 HP");
    pass_ms(250);
    assert_contains(screen(), "15/20 HP");
    assert_in_range(count_pictures(), 4, 300 / FRAME_MS + 1);
    assert_contains(screen(), "9/20 HP");
    assert_int_equal(motion_advance(client), NEVER);
}

TEST(without_motion_a_hit_says_the_same_and_asks_for_no_frames) {
    client->is_still = true;
    take_a_hit();
    assert_contains(screen(), "9/20 HP");
    assert_contains(screen(), " -11 ");
    assert_contains(screen(), "loses 11 HP");
    assert_int_equal(client_advance(client), client_fight(client)->next_beat_ms);
}

TEST(any_key_but_chats_skips_a_beat_and_does_nothing_else) {
    static const Key keys[] = {'1', '6', ' ', PRESS_ENTER, PRESS_LEFT, PRESS_ESCAPE, CONTROL('a'), PRESS_ALT_B};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        take_a_hit();
        press(keys[i]);
        assert_int_equal(fight_phase(client), PHASE_CHOOSING);
        assert_false(app->popup.is_open);
    }
}

TEST(an_attacks_sentence_is_shown_each_time_that_it_is_used) {
    HappeningView blow = {.kind = HAPPENED_ATTACK, .name = "Kilnip", .hp = 2, .attack = "Cough", .text = "It hiccups."};
    send_beats((HappeningView[]){blow, blow}, 2);
    press(PRESS_ENTER);
    const char *first = strstr(screen(), "Kilnip uses Cough. It hiccups.");
    assert_non_null(first);
    assert_contains(first + 1, "Kilnip uses Cough. It hiccups.");
}

TEST(a_throw_and_a_status_move_even_in_ascii) {
    send_beats(&(HappeningView){.kind = HAPPENED_THROW, .side = SIDE_FOE, .name = "Thatchet", .hp = 9}, 1);
    assert_in_range(count_pictures(), 20, 46);
    send_beats(&(HappeningView){.kind = HAPPENED_STATUS, .name = "Kilnip", .hp = 2, .status = STATUS_BURN}, 1);
    assert_in_range(count_pictures(), 8, 14);
}

TEST(one_who_has_fainted_is_labelled_and_not_only_dimmed) {
    FightView view = rival_fight();
    send_fight(&view);
    assert_lacks(screen(), "fainted");
    view.foe.hp = 0;
    send_fight(&view);
    assert_contains(screen(), "fainted");
}

TEST(a_key_skips_growth_without_closing_it) {
    growth_offer(client, &(CreatureView){.id = 1, .name = "Dot", .species = 1, .grows_into = 2});
    press('y');
    ANSWER(collection_grow, {.id = 1, .species = 2, .name = "Dot", .level = 16});
    assert_contains(screen(), "The light gathers round Dot");
    press(PRESS_ENTER);
    assert_false(motion_is_on_show(client));
    assert_int_equal(flow_stage(client), STAGE_GROWTH);
}

static void stand_at(int x, int y, bool is_lit) {
    send_event(EVENT_OF(world_entered, {.map = test_content()->start.map, .x = x, .y = y, .lit = is_lit}));
}

TEST(a_relit_beacon_is_shown_after_the_speech_and_a_key_only_skips_it) {
    Point at = test_content()->start.at;
    world_talk(client, NORTH);
    stand_at(at.x, at.y, true);
    ANSWER(world_talk, {.name = "The Ember", .pages = (const char *[]){"It catches."}, .pages_count = 1});
    pass_ms(2 * BEACON_MOTION_MS);
    press(PRESS_ENTER);
    assert_int_equal(client_advance(client), client->now_ms + FRAME_MS);
    assert_lacks(screen(), "burns again");
    press(PRESS_RIGHT);
    assert_int_equal(world_position(client).x, at.x);
    assert_contains(screen(), "The beacon burns again!");
    press(PRESS_ENTER);
    stand_at(at.x, at.y, true);
    assert_contains(screen(), "c collection");
}

TEST(coming_to_a_region_that_was_already_lit_shows_no_beacon) {
    send_event(EVENT_OF(world_entered, {.map = "elsewhere", .lit = true}));
    assert_int_equal(client_world(client)->beacon_scene, BEACON_SCENE_NONE);
}

TEST(the_tower_on_the_map_burns_once_its_beacon_is_lit) {
    stand_at(4, 7, false);
    assert_contains(screen(), "\\__/");
    stand_at(4, 7, true);
    press(PRESS_ENTER);
    press(PRESS_ENTER);
    assert_contains(screen(), "\\/\\/");
}

RUN_TESTS(IN_GAME(the_tower_on_the_map_burns_once_its_beacon_is_lit),
          IN_GAME(an_attacks_sentence_is_shown_each_time_that_it_is_used),
          IN_GAME(a_hit_drains_the_meter_over_several_frames_and_then_the_client_sleeps),
          IN_GAME(without_motion_a_hit_says_the_same_and_asks_for_no_frames),
          IN_GAME(any_key_but_chats_skips_a_beat_and_does_nothing_else),
          IN_GAME(a_throw_and_a_status_move_even_in_ascii),
          IN_GAME(one_who_has_fainted_is_labelled_and_not_only_dimmed), IN_GAME(a_key_skips_growth_without_closing_it),
          IN_GAME(a_relit_beacon_is_shown_after_the_speech_and_a_key_only_skips_it),
          IN_GAME(coming_to_a_region_that_was_already_lit_shows_no_beacon))
