// Stages, portraits and the sunrise.
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/world/sunrise.h"
#include "client/model/world/world.h"
#include "client/text/scenery.h"
#include "client/ui/panoramas.h"
#include "common/story/progress.h"
#include "common/story/survey.h"
#include "tests/unit/client/screens/rig.h"

#include <string.h>

enum { FACE = 0x123456 };

static int count_stars(Landscape landscape) {
    Canvas canvas = {.look = {.depth = DEPTH_TRUE, .has_unicode = true}};
    int stars = 0;
    canvas_reset(&canvas, 160, 48);
    draw_landscape(&canvas, canvas.frame, 6, landscape);
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        stars += canvas.cells[i].runes[0] != ' ' && canvas.cells[i].runes[0] != UPPER_HALF;
    }
    canvas_free(&canvas);
    return stars;
}

TEST(every_stage_has_a_whole_picture_and_a_sentence) {
    assert_int_equal(scenery_words.count, SCENERY_COUNT);
    for (Scenery scenery = SCENERY_DUSK + 1; scenery < SCENERY_COUNT; scenery++) {
        const Panorama *panorama = panorama_of(scenery);
        assert_contains(word_scenery(scenery, false).text, ".");
        for (int i = 0; i < PANORAMA_WIDTH * PANORAMA_HEIGHT; i++) {
            char paint = panorama->rows[i / PANORAMA_WIDTH][i % PANORAMA_WIDTH];
            assert_true(paint == '.' ||
                        (paint >= 'a' && paint < 'a' + PANORAMA_PAINTS_MAX && panorama->paints[paint - 'a'].rich != 0));
        }
    }
}

TEST(there_are_no_stars_underground_or_by_day) {
    assert_true(count_stars(landscape_of(SCENERY_FEN, false)) > 0);
    assert_true(count_stars(landscape_of(SCENERY_AURORA, true)) > 0);
    assert_int_equal(count_stars(landscape_of(SCENERY_FEN, true)), 0);
    assert_int_equal(count_stars(landscape_of(SCENERY_MINE, false)), 0);
    assert_int_equal(count_stars(landscape_of(SCENERY_HOLLOW, false)), 0);
}

TEST(every_map_has_a_stage_and_every_keeper_rival_and_credit_a_portrait) {
    const Content *content = test_content();
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        assert_int_not_equal(map_scenery(map), SCENERY_DUSK);
        assert_non_null(map->description);
        assert_true(!strstr(map->key, "-hollow") || scenery_sky(map_scenery(map)) == SKY_NONE);
        for (const Person *person = map->people; person < map->people + map->person_count; person++) {
            bool is_main = person->role == ROLE_RIVAL || strncmp(person->name, "Keeper ", strlen("Keeper ")) == 0;
            assert_true(!is_main || content_portrait(content, sitter_of(person)));
        }
    }
    for (const Region *region = content->regions; region < content->regions + content->region_count; region++) {
        for (int i = 0; i < region->credit_count; i++) {
            assert_non_null(content_portrait(content, region->credits[i].name));
        }
    }
    for (int i = 0; i < content->figure_count; i++) {
        assert_false(portrait_is_of_nobody(content, &content->figures[i]));
    }
    assert_true(portrait_is_of_nobody(content, &(NamedFigure){.sitter = "Keeper Sedg"}));
}

static void answer_with_a_face(void) {
    app->canvas.look.depth = DEPTH_TRUE;
    while (calls_await(&client->link.calls, METHOD_content_figure)) {
        ANSWER(content_figure, {(SwatchView[]){{"a", FACE}}, 1, (const char *[]){"aa", "aa"}, 2, NULL});
    }
}

static bool shows_face(int width, int height) {
    bool is_found = false;
    screen_at(width, height);
    for (int i = 0; i < width * height; i++) {
        is_found |= app->canvas.cells[i].style.paper == FACE;
    }
    return is_found;
}

TEST(a_portrait_is_shown_while_its_owner_speaks) {
    world_talk(client, NORTH);
    ANSWER(world_talk,
           {.name = "Tam", .pages = (const char *[]){"Here."}, .pages_count = 1, .coins = 3, .portrait = "tam"});
    answer_with_a_face();
    assert_true(shows_face(80, 24));
    press(PRESS_ENTER);
    assert_contains(screen(), "3 coins");
    assert_false(shows_face(80, 24));
}

TEST(an_opponents_portrait_opens_the_battle_and_stays_only_where_there_is_room) {
    HappeningView entrance = {.kind = HAPPENED_ENTER, .side = SIDE_FOE, .name = "Thatchet", .hp = 9, .max_hp = 20};
    FightView view = rival_fight();
    view.turn = 1;
    view.portrait = "bo";
    view.events = &entrance;
    view.events_count = 1;
    send_fight(&view);
    answer_with_a_face();
    assert_true(shows_face(80, 24));
    fight_hurry(client);
    assert_false(shows_face(80, 24));
    assert_true(shows_face(160, 48));
}

static int brightness_of_map(bool is_morning) {
    const Place *start = &test_content()->start;
    int sum = 0;
    send_event(EVENT_OF(world_entered, {.map = start->map, .x = start->at.x, .y = start->at.y, .morning = is_morning}));
    screen();
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        sum += colour_brightness(app->canvas.cells[i].style.paper);
    }
    return sum;
}

TEST(the_maps_and_the_journal_are_brighter_once_the_sun_is_up) {
    app->canvas.look.depth = DEPTH_TRUE;
    assert_true(4 * brightness_of_map(true) > 5 * brightness_of_map(false));
    press('m');
    ANSWER(world_atlas, {.places = &(PlaceView){.key = "green", .name = "The Green"}, .places_count = 1});
    assert_true(4 * brightness_of_map(true) > 5 * brightness_of_map(false));
    press(PRESS_TAB);
    assert_int_equal(flow_stage(client), STAGE_JOURNAL);
    assert_true(4 * brightness_of_map(true) > 5 * brightness_of_map(false));
}

static void watch_sunrise(const CreditView credits[], int count) {
    world_talk(client, NORTH);
    ANSWER(world_talk, {.name = "Bo",
                        .pages = (const char *[]){"Gold.", "Warm."},
                        .pages_count = 2,
                        .sunrise = true,
                        .credits = credits,
                        .credits_count = count});
}

static void turn_to(const char *words) {
    pass_ms(SUNRISE_PAGE_MS);
    press(PRESS_ENTER);
    assert_contains(screen(), words);
}

TEST(the_sun_rises_page_by_page_and_the_credits_end_with_the_player) {
    static const CreditView credits[] = {
        {"Al", "first", NULL}, {"Bea", "second", NULL}, {"Cy", "third", NULL}, {"Di", "fourth", NULL}};
    watch_sunrise(credits, COUNT_OF(credits));
    assert_contains(screen(), "Gold.");
    assert_int_equal(sunrise_daylight_percent(client), 0);
    turn_to("Warm.");
    assert_int_equal(sunrise_daylight_percent(client), 50);
    turn_to("third");
    assert_lacks(screen(), "fourth");
    turn_to("fourth");
    turn_to("Those who walked with you");
    turn_to("And Ana, who carried the light.");
    assert_int_equal(client_advance(client) > client->now_ms + FRAME_MS, true);
    press(PRESS_ENTER);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_sunrise_without_credits_goes_on_to_the_party_and_can_be_skipped) {
    watch_sunrise(NULL, 0);
    turn_to("Warm.");
    turn_to("Those who walked with you");
    press(PRESS_ESCAPE);
    assert_int_equal(flow_stage(client), STAGE_WORLD);
}

TEST(a_portrait_stays_in_miniature_where_only_that_fits) {
    const char *rows[22];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = "aaaaaaaaaaaaaaaaaaaaaaaa";
    }
    FightView view = rival_fight();
    view.portrait = "bo";
    send_fight(&view);
    app->canvas.look.depth = DEPTH_TRUE;
    while (calls_await(&client->link.calls, METHOD_content_figure)) {
        ANSWER(content_figure, {(SwatchView[]){{"a", FACE}}, 1, rows, COUNT_OF(rows), NULL});
    }
    assert_true(shows_face(118, 24));
    assert_false(shows_face(116, 24));
}

RUN_TESTS(IN_GAME(a_portrait_stays_in_miniature_where_only_that_fits),
          cmocka_unit_test(every_stage_has_a_whole_picture_and_a_sentence),
          cmocka_unit_test(there_are_no_stars_underground_or_by_day),
          cmocka_unit_test(every_map_has_a_stage_and_every_keeper_rival_and_credit_a_portrait),
          IN_GAME(the_maps_and_the_journal_are_brighter_once_the_sun_is_up),
          IN_GAME(a_portrait_is_shown_while_its_owner_speaks),
          IN_GAME(an_opponents_portrait_opens_the_battle_and_stays_only_where_there_is_room),
          IN_GAME(the_sun_rises_page_by_page_and_the_credits_end_with_the_player),
          IN_GAME(a_sunrise_without_credits_goes_on_to_the_party_and_can_be_skipped))
