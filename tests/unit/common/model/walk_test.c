#include "common/model/route.h"
#include "common/model/walk.h"
#include "tests/support/specimens.h"

// . . . E . # .    E is an exit, P a person and w wild ground.
// . # . # . # #
// . P w w w . .
static const Map *marsh(void) {
    return content_map(specimen_content(), "test-marsh");
}

TEST(a_step_goes_one_tile_in_its_direction) {
    assert_true(point_equal(walk_step(marsh(), (Point){2, 1}, NORTH).to, (Point){2, 0}));
    assert_true(point_equal(walk_step(marsh(), (Point){2, 1}, SOUTH).to, (Point){2, 2}));
    assert_true(point_equal(walk_step(marsh(), (Point){1, 0}, EAST).to, (Point){2, 0}));
    assert_true(point_equal(walk_step(marsh(), (Point){1, 0}, WEST).to, (Point){0, 0}));
}

TEST(walls_and_every_edge_block_the_way) {
    static const Point corners[] = {{6, 0}, {6, 2}, {0, 0}};
    static const bool is_open[][DIRECTION_COUNT] = {{0}, {[WEST] = true}, {[SOUTH] = true, [EAST] = true}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Step step = walk_step(marsh(), corners[i], direction);
            assert_int_equal(step.moved, is_open[i][direction]);
            assert_int_equal(point_equal(step.to, corners[i]), !is_open[i][direction]);
            assert_true(!step.person && !step.exit);
        }
    }
}

TEST(walking_into_a_person_names_them_and_does_not_move) {
    Step step = walk_step(marsh(), (Point){0, 2}, EAST);
    assert_false(step.moved);
    assert_string_equal(step.person->name, "Wick");
}

TEST(stepping_on_an_exit_says_where_it_leads) {
    Step step = walk_step(marsh(), (Point){2, 0}, EAST);
    assert_true(step.moved);
    assert_string_equal(step.exit->to.map, "test-marsh");
}

TEST(wild_ground_meets_creatures_by_the_maps_chance_weights_and_levels) {
    Rng rng = rng_from_seed(1);
    int by_level[LEVEL_MAX + 1] = {0};
    for (int i = 0; i < 16000; i++) {
        Encounter encounter;
        assert_false(walk_encounter(marsh(), (Point){2, 1}, &rng, &encounter));
        if (walk_encounter(marsh(), (Point){2, 2}, &rng, &encounter)) {
            assert_int_equal(encounter.species, encounter.level == 9 ? DRIP : EMBER);
            by_level[encounter.level]++;
        }
    }
    for (int level = 0; level <= LEVEL_MAX; level++) {
        bool is_met = (level >= 2 && level <= 4) || level == 9;
        assert_in_range(by_level[level], is_met ? 880 : 0, is_met ? 1120 : 0);
    }
}

TEST(distances_go_round_walls_people_and_exits) {
    static const int16_t expected[3][7] = {{0, 1, 2, 3, 8, -1, -1}, {1, -1, 3, -1, 7, -1, -1}, {2, -1, 4, 5, 6, 7, 8}};
    Distances distances;
    walk_distances(marsh(), (Point){0, 0}, &distances);
    for (int y = 0; y < 3; y++) {
        assert_memory_equal(distances.steps[y], expected[y], sizeof expected[y]);
    }
}

static const char *way(Point from, Point goal) {
    Direction direction;
    return walk_toward(marsh(), from, goal, &direction) ? words_at(&direction_words, (int)direction) : "none";
}

TEST(the_way_to_a_goal_takes_an_exit_or_meets_a_person_only_when_that_is_the_goal) {
    assert_string_equal(way((Point){2, 0}, (Point){4, 0}), "south");
    assert_string_equal(way((Point){2, 0}, (Point){3, 0}), "east");
    assert_string_equal(way((Point){0, 2}, (Point){2, 2}), "north");
    assert_string_equal(way((Point){0, 2}, (Point){1, 2}), "east");
}

TEST(there_is_no_way_to_here_an_island_a_wall_or_beyond_the_map) {
    static const Point goals[] = {{0, 0}, {6, 0}, {1, 1}, {7, 0}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        assert_string_equal(way((Point){0, 0}, goals[i]), "none");
    }
}

RUN_TESTS(cmocka_unit_test(a_step_goes_one_tile_in_its_direction), cmocka_unit_test(walls_and_every_edge_block_the_way),
          cmocka_unit_test(walking_into_a_person_names_them_and_does_not_move),
          cmocka_unit_test(stepping_on_an_exit_says_where_it_leads),
          cmocka_unit_test(wild_ground_meets_creatures_by_the_maps_chance_weights_and_levels),
          cmocka_unit_test(distances_go_round_walls_people_and_exits),
          cmocka_unit_test(the_way_to_a_goal_takes_an_exit_or_meets_a_person_only_when_that_is_the_goal),
          cmocka_unit_test(there_is_no_way_to_here_an_island_a_wall_or_beyond_the_map))
