// Finding the way from map to map.
#include "tests/support/test.h"

#include "common/base/text.h"
#include "common/model/chart.h"

TEST(roads_are_shortest_and_go_round_an_avoided_map) {
    Chart chart = {0};
    int town = chart_place(&chart, "town");
    int bridge = chart_add_exit(&chart, town, "bridge");
    int wood = chart_add_exit(&chart, town, "wood");
    int ford = chart_add_exit(&chart, wood, "ford");
    int mill = chart_add_exit(&chart, ford, "mill");
    int island = chart_place(&chart, "island");
    assert_int_equal(chart_add_exit(&chart, bridge, "mill"), mill);
    assert_int_equal(chart_add_exit(&chart, town, "wood"), wood);
    assert_int_equal(chart.maps[town].exit_count, 2);

    Roads roads = chart_roads(&chart, town, OFF_CHART);
    assert_int_equal(roads.first_leg[mill], bridge);
    assert_int_equal(roads.exits_taken[mill], 2);
    assert_int_equal(roads.first_leg[island], OFF_CHART);
    roads = chart_roads(&chart, town, bridge);
    assert_int_equal(roads.first_leg[mill], wood);
    assert_int_equal(roads.exits_taken[mill], 3);
}

TEST(a_full_chart_keeps_its_maps_and_takes_no_more) {
    Chart chart = {0};
    for (int i = 0; i < CHARTED_MAX; i++) {
        char key[KEY_SIZE];
        text_format(key, sizeof key, "map-%d", i);
        assert_int_equal(chart_place(&chart, key), i);
    }
    assert_int_equal(chart_add_exit(&chart, 0, "another"), OFF_CHART);
    assert_int_equal(chart.maps[0].exit_count, 0);
    assert_int_equal(chart_place(&chart, "map-7"), 7);
}

RUN_TESTS(cmocka_unit_test(roads_are_shortest_and_go_round_an_avoided_map),
          cmocka_unit_test(a_full_chart_keeps_its_maps_and_takes_no_more))
