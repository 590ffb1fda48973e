#include "proto/content_views.h"
#include "tests/unit/proto/wire.h"

TEST(every_figure_arrives_pixel_for_pixel) {
    const Content *content = test_content();
    assert_true(content->figure_count > 0);
    for (int i = 0; i < content->figure_count; i++) {
        const Figure *original = &content->figures[i].figure;
        FigureView sent = figure_to_view(original, test_arena());
        FigureView received;
        Figure figure;
        Problem problem;
        transmit(MESSAGE_OF(FigureView, &sent), SLOT_OF(FigureView, &received));
        assert_true(figure_from_view(&received, &figure, &problem));
        for (int y = 0; y < FIGURE_HEIGHT_MAX; y++) {
            for (int x = 0; x < FIGURE_WIDTH_MAX; x++) {
                assert_int_equal(figure_pixel(&figure, x, y), figure_pixel(original, x, y));
            }
        }
    }
}

static void expect_same_at(const Map *map, const Map *original, Point at) {
    const Tile *tile = map_tile(map, at);
    const Tile *expected = map_tile(original, at);
    assert_int_equal(tile->look_count, expected->look_count);
    assert_string_equal(tile->looks[tile->look_count - 1], expected->looks[tile->look_count - 1]);
    assert_string_equal(tile->ascii, expected->ascii);
    assert_true(tile->ink == expected->ink && tile->paper == expected->paper && tile->light == expected->light);
    assert_int_equal(map_can_stand(map, at), map_can_stand(original, at));
    assert_int_equal(map_exit(map, at) != NULL, map_exit(original, at) != NULL);
}

TEST(every_map_arrives_tile_for_tile) {
    const Content *content = test_content();
    assert_true(content->map_count > 0);
    for (int i = 0; i < content->map_count; i++) {
        const Map *original = &content->maps[i];
        MapView sent = map_to_view(original, test_arena());
        MapView received;
        Map map;
        Problem problem;
        transmit(MESSAGE_OF(MapView, &sent), SLOT_OF(MapView, &received));
        assert_true(map_from_view(&received, &map, &problem));
        assert_string_equal(map.key, original->key);
        assert_string_equal(map.name, original->name);
        for (int y = 0; y < original->height; y++) {
            for (int x = 0; x < original->width; x++) {
                expect_same_at(&map, original, (Point){x, y});
            }
        }
    }
}

// The refusal of a figure with two colours and at most one row, or "".
static const char *figure_refusal(Text first, Text second, Text row) {
    static Problem problem;
    Figure figure;
    FigureView view = {(SwatchView[]){{first, 1}, {second, 2}}, 2, &row, row ? 1 : 0, NULL};
    return figure_from_view(&view, &figure, &problem) ? "" : problem.text;
}

TEST(a_bad_figure_is_refused) {
    assert_string_equal(figure_refusal("a", "b", "a.b"), "");
    assert_contains(figure_refusal("a", "b", "a.c"), "x = 2");
    assert_contains(figure_refusal("a", "a", "a"), "already has 'a'");
    assert_contains(figure_refusal("a", "", "a"), "letter or digit");
    assert_contains(figure_refusal("a", "b", NULL), "no rows");
}

// A sound map of two tiles by two, for a test to spoil.
typedef struct Sketch {
    Text symbol;
    Text look;
    Text ascii;
    Text rows[2];
    int height;
    Point exit;
    Point person;
} Sketch;

static const Sketch sound = {".", "░ ", "..", {"..", ".."}, 2, {1, 1}, {0, 1}};

static const char *map_refusal(const Sketch *sketch) {
    static Problem problem;
    TileView tile = {
        .symbol = sketch->symbol, .looks = &sketch->look, .looks_count = sketch->look ? 1 : 0, .ascii = sketch->ascii};
    ExitView exit = {sketch->exit.x, sketch->exit.y, "fen"};
    PersonView person = {.x = sketch->person.x, .y = sketch->person.y, .name = "Wick"};
    MapView view = {"fen", "Fen",       &tile, 1, sketch->rows, sketch->height, &exit, 1, &person,
                    1,     SCENERY_FEN, NULL,  0, NULL};
    Map map;
    return map_from_view(&view, &map, &problem) ? "" : problem.text;
}

#define assert_spoiled_by(change, part) \
    do { \
        Sketch sketch = sound; \
        sketch.change; \
        assert_contains(map_refusal(&sketch), part); \
    } while (0)

TEST(a_bad_grid_is_refused) {
    assert_string_equal(map_refusal(&sound), "");
    assert_spoiled_by(rows[1] = ".#", "not in the legend");
    assert_spoiled_by(rows[1] = "...", "the first has 2");
    assert_spoiled_by(height = 0, "no rows");
    assert_spoiled_by(exit.x = 2, "an exit is off the map");
    assert_spoiled_by(person.y = 2, "a person is off the map");
}

TEST(a_tile_that_would_not_fill_its_two_cells_is_refused) {
    assert_spoiled_by(symbol = "", "legend symbol");
    assert_spoiled_by(look = NULL, "no looks");
    assert_spoiled_by(look = "", "two one-column characters");
    assert_spoiled_by(look = ".", "two one-column characters");
    assert_spoiled_by(look = "...", "two one-column characters");
    assert_spoiled_by(look = "火.", "two one-column characters");
    assert_spoiled_by(look = "\033c", "two one-column characters");
    assert_spoiled_by(ascii = "é", "ASCII");
    assert_spoiled_by(ascii = "\n.", "ASCII");
}

RUN_TESTS(cmocka_unit_test(every_figure_arrives_pixel_for_pixel), cmocka_unit_test(every_map_arrives_tile_for_tile),
          cmocka_unit_test(a_bad_figure_is_refused), cmocka_unit_test(a_bad_grid_is_refused),
          cmocka_unit_test(a_tile_that_would_not_fill_its_two_cells_is_refused))
