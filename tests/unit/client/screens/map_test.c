// The map at both scales: people, names, wild creatures, and which tile a cell shows.
#include "client/model/world/roamers.h"
#include "client/model/world/stroll.h"
#include "client/model/world/world.h"
#include "client/screens/map_frame.h"
#include "tests/unit/client/screens/rig.h"

static const Person *person_called(const char *name, const Map **map) {
    const Content *content = test_content();
    for (*map = content->maps; *map < content->maps + content->map_count; ++*map) {
        for (const Person *person = (*map)->people; person < (*map)->people + (*map)->person_count; person++) {
            if (text_equal(person->name, name)) {
                return person;
            }
        }
    }
    fail_msg("Nobody is called %s.", name);
    return NULL;
}

static void enter(const Map *map, WorldView view) {
    Arena arena = {0};
    view.map = map->key;
    send_event(&(Event){EVENT_world_entered, {.world_entered = view}});
    if (!world_map(client)) {
        answer(METHOD_content_map, &(AnyResult){.content_map = map_to_view(map, &arena)});
    }
    arena_free(&arena);
}

// That many steps south of them. Whoever can want a fight does.
static void stand_near(const char *name, int steps) {
    const Map *map = NULL;
    const Person *person = person_called(name, &map);
    int index = (int)(person - map->people);
    enter(map, (WorldView){.x = person->at.x,
                           .y = person->at.y + steps,
                           .eager = &index,
                           .eager_count = person->role != ROLE_VILLAGER});
}

TEST(people_differ_without_colour_at_either_scale) {
    static const char *const marks[][2] = {
        {"Keeper Sedge", "K!"}, {"Rival", "R!"}, {"Shopkeeper Dunnock", "&$"}, {"Paddler Pim", "&!"}};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        stand_near(marks[i][0], 1);
        assert_contains(screen(), marks[i][1]);
        assert_contains(screen_at(LARGE_MAP_FROM_WIDTH, LARGE_MAP_FROM_HEIGHT), say("/%s\\", marks[i][1]).text);
    }
}

TEST(a_name_shows_within_four_steps) {
    stand_near("Lamplighter Orrin", 5);
    assert_lacks(screen(), "Lamplighter Orrin");
    stand_near("Lamplighter Orrin", 4);
    assert_contains(screen(), "Lamplighter Orrin");
    stand_near("Rival", 2);
    assert_contains(screen(), "Bo");
    assert_lacks(screen(), "Rival");
}

TEST(the_cell_that_shows_the_player_is_the_players_tile) {
    static const int sizes[][3] = {
        {80, 24, false}, {159, 48, false}, {160, 47, false}, {160, 48, true}, {251, 71, true}};
    stand_near("Paddler Pim", 1);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Canvas *canvas = &app->canvas;
        screen_at(sizes[i][0], sizes[i][1]);
        assert_int_equal(app->grid.height, sizes[i][2] ? 2 : 1);
        int cell = 0;
        while (canvas->cells[cell].runes[0] != '@' || canvas->cells[cell + 1].runes[0] != U'•') {
            assert_in_range(++cell, 0, canvas->width * canvas->height - 2);
        }
        app->click = (Point){cell % canvas->width, cell / canvas->width};
        assert_true(point_equal(app_clicked_square(app), world_position(client)));
    }
}

static int brightness_of_middle(const char *key, bool is_morning) {
    const Map *map = content_map(test_content(), key);
    app->canvas.look.depth = DEPTH_TRUE;
    enter(map, (WorldView){.x = map->exits[0].at.x, .y = map->exits[0].at.y, .morning = is_morning});
    screen();
    return colour_brightness(app->canvas.cells[(SCREEN_HEIGHT / 2) * SCREEN_WIDTH + SCREEN_WIDTH / 2].style.paper);
}

TEST(the_morning_lights_only_what_is_under_the_sky) {
    assert_true(brightness_of_middle("whisper-reeds", true) > brightness_of_middle("whisper-reeds", false));
    assert_int_equal(brightness_of_middle("fen-hollow", true), brightness_of_middle("fen-hollow", false));
}

TEST(the_leading_creature_follows_on_a_large_map) {
    static const CreatureId party[] = {1};
    static const CreatureView leader = {.id = 1, .name = "Kilnip", .species = 1, .level = 5, .hp = 9, .max_hp = 9};
    send_event(EVENT_OF(trainer_update, {.name = "Ana",
                                         .party = party,
                                         .party_count = 1,
                                         .companions = &leader,
                                         .companions_count = 1,
                                         .rival = {.name = "Bo", .species = 1, .battled = true}}));
    press(PRESS_RIGHT);
    assert_contains(screen_at(LARGE_MAP_FROM_WIDTH, LARGE_MAP_FROM_HEIGHT), "('')/@•\\");
    press(PRESS_LEFT);
    assert_contains(screen_at(LARGE_MAP_FROM_WIDTH, LARGE_MAP_FROM_HEIGHT), "/@•\\('')");
    assert_lacks(screen(), "''");
    const Map *hollow = content_map(test_content(), "fen-hollow");
    enter(hollow, (WorldView){.x = hollow->door.x, .y = hollow->door.y});
    client_world(client)->last_tile = point_toward(hollow->door, WEST);
    assert_lacks(screen_at(LARGE_MAP_FROM_WIDTH, LARGE_MAP_FROM_HEIGHT), "('')");
}

// The player stands just west of its home, in the middle of the first reeds.
static void see_roamer(RoamerView roamer, int steps) {
    const Map *map = content_map(test_content(), "whisper-reeds");
    Point home = map->homes[map->home_count / 4];
    roamer.x = home.x;
    roamer.y = home.y;
    enter(map, (WorldView){.x = home.x - steps, .y = home.y, .roamers = &roamer, .roamers_count = 1});
}

TEST(walking_into_a_creature_meets_it) {
    see_roamer((RoamerView){.id = 3, .species = 9, .name = "Sodkin", .level = 4, .manner = MANNER_ASLEEP}, 1);
    assert_contains(screen(), "@•zz");
    assert_contains(screen(), "Sodkin: level 4, asleep, not yet caught.");
    press(PRESS_RIGHT);
    press(PRESS_RIGHT);
    assert_true(calls_await(&client->link.calls, METHOD_world_meet));
    assert_false(calls_await(&client->link.calls, METHOD_world_step));
}

// Whether a walk to that many tiles east of the creature meets it.
static bool does_stroll_meet(int beyond) {
    see_roamer((RoamerView){.id = 3, .species = 9, .name = "Sodkin", .level = 4, .manner = MANNER_ASLEEP}, 1);
    Point at = client_roamers(client)->herd[0].at;
    stroll_to_tile(client, (Point){at.x + beyond, at.y});
    pass_ms(1);
    assert_true(point_equal(world_position(client), at));
    return calls_await(&client->link.calls, METHOD_world_meet);
}

TEST(a_click_on_a_creature_meets_it) {
    assert_true(does_stroll_meet(0));
}

TEST(a_click_beyond_a_creature_passes_it_by) {
    assert_false(does_stroll_meet(1));
}

TEST(a_rare_creature_is_named_from_afar) {
    RoamerView roamer = {.id = 3, .species = 9, .name = "Sodkin", .level = 4, .manner = MANNER_ASLEEP};
    see_roamer(roamer, 8);
    assert_lacks(screen(), "Sodkin");
    roamer.id++;
    roamer.rare = true;
    see_roamer(roamer, 8);
    assert_contains(screen(), "* Sodkin *");
    assert_contains(screen(), "A rare Sodkin is about, to the east!");
    roamer.id++;
    roamer.moonlit = true;
    see_roamer(roamer, 8);
    assert_contains(screen(), "* moonlit Sodkin *");
    assert_contains(screen(), "A moonlit Sodkin is about, to the east!");
}

static int count_moves(int beats) {
    int moves = 0;
    for (int beat = 0; beat < beats; beat++) {
        Point before = client_roamers(client)->herd[0].at;
        client->link.heard_ms = client->now_ms;
        pass_ms(ROAMING_BEAT_MS);
        moves += !point_equal(before, client_roamers(client)->herd[0].at);
    }
    return moves;
}

TEST(creatures_move_by_themselves_only_for_a_while_and_with_animations_on) {
    see_roamer((RoamerView){.id = 3, .species = 9, .name = "Sodkin", .level = 4, .manner = MANNER_PROWLING}, 8);
    client->is_still = true;
    assert_int_equal(count_moves(10), 0);
    client->is_still = false;
    assert_in_range(count_moves(10), 1, 10);
    count_moves(ROAMING_SETTLES_MS / ROAMING_BEAT_MS);
    assert_int_equal(client->link.state, LINK_READY);
    assert_int_equal(count_moves(10), 0);
}

TEST(with_few_colours_a_lit_floor_differs_from_the_dark) {
    const Map *pit = content_map(test_content(), "delve-hollow");
    Point at = {0, 0};
    for (int i = 0; !map_can_stand(pit, at) || !map_can_stand(pit, point_toward(at, EAST)) ||
                    !text_equal(map_tile(pit, point_toward(at, EAST))->ascii, "  ");
         i++) {
        at = (Point){i % pit->width, i / pit->width};
    }
    enter(pit, (WorldView){.x = at.x, .y = at.y, .sight = 2});
    assert_contains(screen(), "@•. ");
    enter(pit, (WorldView){.x = at.x, .y = at.y});
    assert_contains(screen(), "@•  ");
}

TEST(nothing_solid_is_blank_without_colour) {
    const Content *content = test_content();
    for (const Map *map = content->maps; map < content->maps + content->map_count; map++) {
        for (const LegendEntry *entry = map->legend; entry < map->legend + map->legend_count; entry++) {
            assert_true(entry->tile.ground == GROUND_OPEN || !text_equal(entry->tile.ascii, "  "));
        }
    }
}

TEST(the_company_does_not_cover_a_hollows_note) {
    static const char note[] = "The walls ring, and you can see the sound. The Gossip hangs to the north.";
    static const MemberView members[] = {{.name = "Ana", .map = "fen-hollow", .place = "Tallow Hollow"},
                                         {.name = "Wren", .map = "fen-hollow", .place = "Tallow Hollow"}};
    const Map *hollow = content_map(test_content(), "fen-hollow");
    enter(hollow, (WorldView){.x = hollow->door.x, .y = hollow->door.y, .note = note});
    send_event(EVENT_OF(company_update, {.members = members, .members_count = COUNT_OF(members)}));
    assert_contains(screen(), "Wren");
    assert_contains(screen(), note);
}

RUN_TESTS(IN_GAME(the_company_does_not_cover_a_hollows_note), cmocka_unit_test(nothing_solid_is_blank_without_colour),
          IN_GAME(with_few_colours_a_lit_floor_differs_from_the_dark),
          IN_GAME(the_morning_lights_only_what_is_under_the_sky), IN_GAME(a_click_on_a_creature_meets_it),
          IN_GAME(a_click_beyond_a_creature_passes_it_by), IN_GAME(people_differ_without_colour_at_either_scale),
          IN_GAME(a_name_shows_within_four_steps), IN_GAME(the_cell_that_shows_the_player_is_the_players_tile),
          IN_GAME(the_leading_creature_follows_on_a_large_map), IN_GAME(walking_into_a_creature_meets_it),
          IN_GAME(a_rare_creature_is_named_from_afar),
          IN_GAME(creatures_move_by_themselves_only_for_a_while_and_with_animations_on))
