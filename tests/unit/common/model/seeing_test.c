// What a player sees of a dark map.
#include "common/model/seeing.h"
#include "tests/support/test.h"

// A floor, a lamp that reaches one tile, an unlit lamp, and a tile that only glows.
static const Map *cellar(void) {
    static Map map;
    Problem problem;
    map = (Map){.people = {{.at = {1, 0}}, {.at = {5, 0}}}, .person_count = 2};
    assert_true(map_add_legend(&map, '.', &(Tile){0}, &problem));
    assert_true(map_add_legend(&map, 'L', &(Tile){.light = 1}, &problem));
    assert_true(map_add_legend(&map, 'l', &(Tile){0}, &problem));
    assert_true(map_add_legend(&map, '*', &(Tile){.glows = true}, &problem));
    assert_true(map_add_row(&map, ".......l...*..", &problem));
    return &map;
}

static SeenMap seen;

// All but the first tile, where the player stands.
static const char *view_of(Lighting lighting, int bearer_count) {
    static const Point bearers[] = {{0, 0}, {13, 0}};
    return map_as_seen(cellar(), &lighting, (Bearers){bearers, bearer_count}, &seen)->rows[0] + 1;
}

TEST(the_dark_hides_all_but_what_lanterns_and_lamps_show) {
    assert_string_equal(view_of((Lighting){0}, 1), "......l...*..");
    assert_int_equal(seen.in_the_dark, 0);
    assert_string_equal(view_of((Lighting){.sight = 2}, 1), "..        *  ");
    assert_int_equal(seen.in_the_dark, people_set_of(1));
    assert_int_equal(map_tile(&seen.map, (Point){0, 0})->light, 2);
    assert_string_equal(view_of((Lighting){.sight = 2}, 2), "..        *..");
}

TEST(the_earliest_guise_wins_and_brings_its_light) {
    Lighting lighting = {.sight = 1, .guises = {{'l', '?'}, {'l', 'L'}, {'l', '*'}}, .guise_count = 3};
    assert_string_equal(view_of(lighting, 1), ".    .L.  *  ");
}

RUN_TESTS(cmocka_unit_test(the_dark_hides_all_but_what_lanterns_and_lamps_show),
          cmocka_unit_test(the_earliest_guise_wins_and_brings_its_light))
