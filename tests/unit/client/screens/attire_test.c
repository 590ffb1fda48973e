// What deeds and finery look like, and when the player hears of them.
#include "client/model/flow.h"
#include "client/ui/attire.h"
#include "client/ui/bought_stages.h"
#include "tests/unit/client/screens/rig.h"

static const DeedView PURIST = {"purist", "Purist", "Battles", "Win with one type.", true};

TEST(news_of_a_deed_waits_for_the_fight_and_its_badge_for_a_look) {
    FightView view = rival_fight();
    send_fight(&view);
    send_event(&(Event){EVENT_deed_done, {.deed_done = PURIST}});
    assert_lacks(screen(), "Purist");
    view = (FightView){.id = view.id, .turn = 3, .you = view.you, .foe = view.foe, .has_result = true};
    send_fight(&view);
    pass_ms(60000);
    assert_lacks(screen(), "Purist");
    press(PRESS_ENTER);
    assert_contains(screen(), "Deed done! Win with one type. You may wear the title Purist.");
    assert_contains(screen(), "* New title");

    pass_ms(SECOND_MS);
    press('*');
    ANSWER(deed_list, {(DeedView[]){{"magpie", "Magpie", "The valley", "Find it all.", false}, PURIST}, 2});
    assert_contains(screen(), "● Purist ");
    assert_contains(screen(), "\n Win with one type."); // the cursor is on it
    pass_ms(SECOND_MS);
    press(PRESS_ESCAPE);
    assert_lacks(screen(), "New title");
}

TEST(a_purchase_is_asked_about_first) {
    static const CreatureId party[] = {1};
    send_event(EVENT_OF(trainer_update, {.name = "Ana",
                                         .party = party,
                                         .party_count = 1,
                                         .rival = {.name = "Bo", .species = 1, .battled = true},
                                         .coins = 600}));
    flow_turn_to(client, STAGE_WARDROBE);
    ANSWER(wardrobe_get, {(FineryView[]){{FINERY_MOSS_CLOAK, KIND_CLOAK, 600, false}}, 1});
    assert_contains(screen(), "Green fen wool.");
    pass_ms(SECOND_MS);
    press(PRESS_ENTER);
    assert_contains(screen(), "Buy the moss cloak for 600?");
    assert_false(calls_await(&client->link.calls, METHOD_wardrobe_buy));
    pass_ms(SECOND_MS);
    press('y');
    assert_true(calls_await(&client->link.calls, METHOD_wardrobe_buy));
}

static int count_pixels(const Figure *figure) {
    int count = 0;
    for (int i = 0; i < figure->width * figure->height; i++) {
        count += figure_pixel(figure, i % figure->width, i / figure->width) != TRANSPARENT;
    }
    return count;
}

TEST(a_cloak_shows_on_every_trainer) {
    for (int i = 0; i < RACE_COUNT * ARCHETYPE_COUNT; i++) {
        const Figure *bare =
            content_figure(test_content(), portrait_key((Race)(i % RACE_COUNT), (Archetype)(i / RACE_COUNT)));
        Figure cloaked = cloaked_figure(bare, FINERY_PLUM_CLOAK);
        assert_in_range(count_pixels(&cloaked) - count_pixels(bare), 40, 200);
    }
}

TEST(two_stages_each_take_their_own_half_and_other_finery_is_no_stage) {
    Canvas canvas = {.look = {.depth = DEPTH_TRUE, .has_unicode = true}};
    canvas_reset(&canvas, SCREEN_WIDTH, FIGURE_ROWS);
    assert_false(draw_bought_stages(&canvas, canvas.frame, FINERY_MOSS_CLOAK, FINERY_NONE));
    assert_true(draw_bought_stages(&canvas, canvas.frame, FINERY_ICE_STAGE, FINERY_HARVEST_STAGE));
    Channels ice = colour_split(canvas_pixel_at(&canvas, 0, 2 * FIGURE_ROWS - 4));
    Channels barley = colour_split(canvas_pixel_at(&canvas, SCREEN_WIDTH - 1, 2 * FIGURE_ROWS - 4));
    assert_true(ice.blue > ice.red && barley.red > barley.blue);
    canvas_free(&canvas);
}

static Colour ground_in(FightKind kind, Finery foes_stage) {
    FightView view = rival_fight();
    view.kind = kind;
    view.foe_attire = (AttireView){.title = "Purist", .stage = foes_stage};
    send_fight(&view);
    screen();
    return canvas_pixel_at(&app->canvas, 0, 2 * (FIGURE_ROWS + 2));
}

TEST(an_opponent_brings_their_title_and_stage_but_no_stage_reaches_the_wild) {
    app->canvas.look.depth = DEPTH_TRUE;
    assert_int_equal(ground_in(FIGHT_WILD, FINERY_ICE_STAGE), ground_in(FIGHT_WILD, FINERY_NONE));
    assert_int_not_equal(ground_in(FIGHT_BATTLE, FINERY_ICE_STAGE), ground_in(FIGHT_BATTLE, FINERY_NONE));
    assert_contains(screen(), "Battle with Bo the Purist");
}

static bool shows_paper(Colour colour) {
    screen();
    bool is_found = false;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        is_found |= app->canvas.cells[i].style.paper == colour;
    }
    return is_found;
}

TEST(a_neighbour_is_seen_in_their_cloak) {
    Point at = test_content()->start.at;
    app->canvas.look.depth = DEPTH_TRUE;
    send_event(EVENT_OF(world_arrived, {.id = 2, .name = "Bo", .x = at.x + 1, .y = at.y}));
    assert_false(shows_paper(colour_of_finery(FINERY_PLUM_CLOAK, 0)));
    send_event(EVENT_OF(world_arrived, {2, "Bo", at.x + 1, at.y, {.cloak = FINERY_PLUM_CLOAK}}));
    assert_true(shows_paper(colour_of_finery(FINERY_PLUM_CLOAK, 0)));
}

RUN_TESTS(IN_GAME(a_neighbour_is_seen_in_their_cloak),
          IN_GAME(an_opponent_brings_their_title_and_stage_but_no_stage_reaches_the_wild),
          IN_GAME(news_of_a_deed_waits_for_the_fight_and_its_badge_for_a_look),
          IN_GAME(a_purchase_is_asked_about_first), cmocka_unit_test(a_cloak_shows_on_every_trainer),
          cmocka_unit_test(two_stages_each_take_their_own_half_and_other_finery_is_no_stage))
