// The map of the valley, walking by a click, and words that must be whole and true.
#include "client/model/feature.h"
#include "client/model/fights/clocks.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/trainers/opening.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/world.h"

#include "client/text/screens.h"
#include "tests/unit/client/screens/rig.h"

static void open_map(int road_to) {
    const RoadView east[] = {{road_to, true}};
    static const RoadView west[] = {{0, false}};
    static const Fellow fellows[] = {{"Wren", "far", true}};
    const PlaceView places[] = {
        {.key = "tallowmere", .name = "Tallowmere", .visited = true, .open = true, .roads = east, .roads_count = 1},
        {.key = "far", .name = "Far Meadow", .column = 1, .open = true, .roads = west, .roads_count = 1},
        {.key = "den", .name = "Secret Den", .column = 1, .inside = true},
    };
    press('m');
    ANSWER(world_atlas, {places, COUNT_OF(places), fellows, COUNT_OF(fellows)});
}

TEST(the_map_shows_who_is_where_keeps_a_secret_and_sets_out) {
    open_map(1);
    for (ColourDepth depth = DEPTH_NONE; depth <= DEPTH_TRUE; depth++) {
        app->canvas.look.depth = depth;
        assert_contains(screen(), "@ you");
        assert_contains(screen_at(160, 48), "@Wren");
    }
    press(PRESS_RIGHT);
    assert_contains(screen(), "There now: Wren (company).");
    assert_lacks(screen(), "Secret Den");
    press(PRESS_ENTER);
    assert_contains(screen(), "Walking to Far Meadow.");
    ANSWER(world_way, {.x = 39, .y = 10, .name = "Far Meadow"});
    assert_int_equal(world_position(client).x, test_content()->start.at.x + 1);
    press('i');
    press(PRESS_ESCAPE);
    assert_contains(screen(), "You were on the way to Far Meadow.");
    press(PRESS_ESCAPE);
    assert_lacks(screen(), "Far Meadow");
}

TEST(the_map_knows_that_you_are_indoors_and_a_byway_hides_no_visit) {
    const PlaceView places[] = {
        {.key = "green", .name = "The Green", .visited = true, .open = true},
        {.key = "tallowmere", .name = "Tallowmere", .inside = true, .visited = true, .open = true},
        {.key = "far", .name = "Far Meadow", .column = 1, .visited = true},
        {.key = "byway", .name = "A Byway", .column = 1, .row = 1},
    };
    press('m');
    ANSWER(world_atlas, {.places = places, .places_count = COUNT_OF(places)});
    assert_contains(screen(), "The Green  Open country. You are here.");
    assert_contains(screen(), "●");
}

TEST(a_map_with_a_road_to_nowhere_is_refused) {
    open_map(7);
    assert_contains(screen(), "a road to nowhere");
}

TEST(a_click_walks_to_that_tile_at_any_size) {
    static const Point sizes[] = {{80, 24}, {160, 48}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Point goal = {world_position(client).x + 2, world_position(client).y};
        screen_at(sizes[i].x, sizes[i].y);
        Grid grid = app->grid;
        app_press(app, (Press){.key = PRESS_CLICK,
                               .x = grid.origin.x + goal.x * grid.width + 1,
                               .y = grid.origin.y + goal.y * grid.height});
        for (int step = 0; step < 4; step++) {
            pass_ms(100);
        }
        assert_true(point_equal(world_position(client), goal));
        if (i == 0) {
            screen();
            assert_int_equal(
                app->canvas.cells[(app->grid.origin.y + goal.y) * 80 + app->grid.origin.x + 2 * goal.x].runes[0], '@');
        }
    }
}

TEST(one_key_leaves_a_shop) {
    static const Key keys[] = {PRESS_ENTER, PRESS_ESCAPE};
    const Speech speech = {.name = "Dunnock",
                           .pages = (Text[]){"Lanterns!"},
                           .pages_count = 1,
                           .wares = &(Ware){LANTERN_PLAIN, 5},
                           .wares_count = 1};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        dialogue_tell_speech(client, &speech, NORTH);
        assert_contains(screen(), "5 coins");
        press(keys[i]);
        assert_int_equal(flow_stage(client), STAGE_WORLD);
        screen();
    }
}

TEST(the_most_offers_fit_and_each_says_how_hard_it_is) {
    Text offers[OFFERS_MAX];
    OfferTerms terms[OFFERS_MAX];
    for (int i = 0; i < OFFERS_MAX; i++) {
        offers[i] = "Pall King";
        terms[i] = (OfferTerms){.has_danger = true, .danger = DANGER_DIRE, .home = "Rimefell"};
    }
    dialogue_tell_speech(client,
                         &(Speech){.name = "A Stone",
                                   .pages = offers,
                                   .pages_count = 1,
                                   .offers = offers,
                                   .offers_count = OFFERS_MAX,
                                   .terms = terms,
                                   .terms_count = OFFERS_MAX},
                         NORTH);
    press(PRESS_ENTER);
    press(PRESS_DOWN);
    assert_contains(screen(), "Take it on?");
    assert_contains(screen(), "a later foe, dire");
    assert_contains(screen(), "This foe belongs later in your story");
}

TEST(wounds_are_explained_as_they_go_and_as_they_come_back) {
    const CreatureView hurt = {.id = 1, .name = "Kilnip", .species = 1, .level = 5, .hp = 3, .max_hp = 24};
    send_event(EVENT_OF(trainer_update, {.name = "Ana",
                                         .rival = {.name = "Bo", .species = 1, .battled = true},
                                         .companions = &hurt,
                                         .companions_count = 1}));
    FightView view = rival_fight();
    view.turn = 1;
    client->home = STAGE_WORLD;
    send_fight(&view);
    assert_contains(client->toast.text, "wounds are set aside");
    RUN_CLIENT_HOOK(fight_closed, client, &view);
    assert_contains(client->toast.text, "still has its wounds");
}

TEST(the_foes_bank_runs_only_when_they_must_be_choosing) {
    FightView view = rival_fight();
    view.has_clock = true;
    view.clock = (ClockView){1000, 60000, 60000};
    send_fight(&view);
    pass_ms(11000);
    ClockReading reading = clocks_read(client, client_fight(client));
    assert_int_equal(reading.bank_s[SIDE_YOU], 50);
    assert_int_equal(reading.bank_s[SIDE_FOE], 60);
    view.choices_count = 0;
    send_fight(&view);
    assert_int_equal(clocks_read(client, client_fight(client)).bank_s[SIDE_FOE], 50);
}

TEST(no_line_of_the_opening_is_cut_off) {
    Opening *opening = client_opening(client);
    for (int i = 0; i < 2 * RACE_COUNT; i++) {
        opening->question = i < RACE_COUNT ? ASK_RACE : ASK_ARCHETYPE;
        opening->race = (Race)(i % RACE_COUNT);
        opening->archetype = (Archetype)(i % ARCHETYPE_COUNT);
        client->page = i < RACE_COUNT ? STAGE_RACE : STAGE_ARCHETYPE;
        assert_contains(screen(), i < RACE_COUNT ? " life. " : "Uses ");
        assert_lacks(screen(), "…");
    }
}

TEST(the_help_of_each_page_fits_and_explains_a_creatures_values) {
    static const Stage pages[] = {STAGE_WORLD, STAGE_VALLEY, STAGE_JOURNAL, STAGE_BESTIARY, STAGE_COLLECTION};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        flow_turn_to(client, pages[i]);
        screen();
        press('?');
        assert_contains(screen(), "─ " TEXT_HELP " ─");
        assert_contains(screen(), TEXT_HELP_FOOT);
    }
    assert_contains(screen(), "Talent, fixed");
    assert_contains(screen(), "Friendship rises");
    assert_contains(screen(), "Catch, up to");
}

TEST(no_name_is_cut_by_the_edge_of_the_map) {
    PlaceView places[8 * 5];
    for (int i = 0; i < COUNT_OF(places); i++) {
        places[i] = (PlaceView){.key = "far", .name = "[Long Meadows] (Far Over)", .column = i % 8, .row = i / 8};
    }
    press('m');
    ANSWER(world_atlas, {.places = places, .places_count = COUNT_OF(places)});
    for (int step = 0; step < 2 * 8; step++) {
        const char *text = screen_at(80 + step, 24 + step % 5);
        int counts[UINT8_MAX + 1] = {0};
        for (; *text != '\0'; text++) {
            counts[(uint8_t)*text]++;
        }
        assert_true(counts['['] > 4);
        assert_int_equal(counts['['], counts[']']);
        assert_int_equal(counts['['], counts['(']);
        press(step % 2 == 0 ? PRESS_RIGHT : PRESS_DOWN);
    }
}

TEST(the_journals_regions_stand_apart) {
    const Content *content = test_content();
    RegionView regions[REGIONS_MAX];
    for (int i = 0; i < content->region_count; i++) {
        regions[i] = (RegionView){.key = content->regions[i].key, .name = content->regions[i].name, .here = i == 1};
    }
    flow_turn_to(client, STAGE_JOURNAL);
    ANSWER(world_journal, {.regions = regions, .regions_count = content->region_count});
    for (int i = 0; i < content->region_count; i++) {
        assert_contains(screen(), say(i > 0 ? "  %s" : "%s", regions[i].name).text);
    }
    assert_contains(screen(), "you are here");
}

RUN_TESTS(IN_GAME(the_journals_regions_stand_apart), IN_GAME(no_name_is_cut_by_the_edge_of_the_map),
          IN_GAME(the_map_shows_who_is_where_keeps_a_secret_and_sets_out),
          IN_GAME(the_map_knows_that_you_are_indoors_and_a_byway_hides_no_visit),
          IN_GAME(a_map_with_a_road_to_nowhere_is_refused), IN_GAME(a_click_walks_to_that_tile_at_any_size),
          IN_GAME(one_key_leaves_a_shop), IN_GAME(the_most_offers_fit_and_each_says_how_hard_it_is),
          IN_GAME(wounds_are_explained_as_they_go_and_as_they_come_back),
          IN_GAME(the_foes_bank_runs_only_when_they_must_be_choosing), IN_GAME(no_line_of_the_opening_is_cut_off),
          IN_GAME(the_help_of_each_page_fits_and_explains_a_creatures_values))
