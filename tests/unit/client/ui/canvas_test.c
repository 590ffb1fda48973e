#include "tests/support/test.h"

#include "client/text/sentence.h"
#include "client/ui/pictures.h"
#include "client/ui/stand_ins.h"
#include "client/ui/text_field.h"
#include "client/ui/widgets.h"
#include "tests/support/canvas_text.h"

static Canvas canvas;

static void begin(int width, int height) {
    canvas.look = (Look){.depth = DEPTH_TRUE, .has_unicode = true};
    canvas_reset(&canvas, width, height);
}

static void assert_row(int y, const char *expected) {
    Buffer row = {0};
    canvas_read_row(&canvas, y, &row);
    assert_string_equal((const char *)row.data, expected);
    buffer_free(&row);
}

static void write_at(int x, int width, const char *text) {
    canvas_text(&canvas, x, 0, width, INK(COLOUR_TEXT), text);
}

TEST(control_characters_never_reach_a_cell) {
    begin(10, 1);
    write_at(0, 10, "a\033[2J\xC2\x9B\xE2\x80\x8F\xFFz");
    assert_row(0, "a?[2J???z ");
}

TEST(wide_text_keeps_to_its_columns) {
    begin(8, 1);
    write_at(6, 2, "||");
    write_at(0, 6, "灯火灯火");
    assert_row(0, "灯火… ||");
}

TEST(half_of_a_wide_character_is_never_left) {
    begin(5, 1);
    write_at(0, 4, "灯火");
    write_at(1, 2, "ab");
    assert_row(0, " ab  ");
    write_at(4, 2, "灯");
    assert_row(0, " ab  ");
}

TEST(a_combining_mark_shares_its_letters_cell) {
    begin(3, 1);
    write_at(0, 3, "e\u0301ab");
    assert_row(0, "e\u0301ab");
}

TEST(a_vowel_sign_has_a_column_and_stays_with_its_letter) {
    begin(6, 2);
    assert_int_equal(text_columns("दुनिया"), 5);
    write_at(0, 5, "दुनिया");
    assert_row(0, "दुनिया ");
    begin(6, 2);
    write_at(0, 3, "दुनिया");
    assert_row(0, "दु…    ");
    begin(4, 2);
    draw_paragraph(&canvas, canvas.frame, INK(COLOUR_TEXT), "दुनिया");
    assert_row(0, "दुनि ");
    assert_row(1, "या  ");
}

TEST(a_mark_without_a_letter_sits_on_no_other_text) {
    begin(3, 1);
    write_at(0, 1, "a");
    write_at(1, 2, "\u0301b");
    assert_row(0, "a \u0301b");
}

TEST(a_field_moves_and_deletes_by_whole_glyphs) {
    static const char *const glyphs[] = {"नि", "👩\u200D🚀", "🇳🇴", "👍🏽", "e\u0301", "கொ"};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        TextField field = {0};
        text_field_set(&field, say("<%s%s>", glyphs[i], glyphs[i]).text);
        text_field_edit(&field, PRESS_LEFT);
        text_field_edit(&field, PRESS_LEFT);
        begin(12, 1);
        text_field_draw(&field, &canvas, canvas.frame, true);
        assert_int_equal(canvas.cursor_x, 1 + text_columns(glyphs[i]));
        text_field_edit(&field, PRESS_BACKSPACE);
        assert_string_equal(field.text, say("<%s>", glyphs[i]).text);
        text_field_edit(&field, PRESS_DELETE);
        assert_string_equal(field.text, "<>");
    }
}

TEST(a_names_limit_does_not_depend_on_how_it_is_drawn) {
    char name[NAME_SIZE];
    Problem problem;
    assert_true(text_clean(name, sizeof name, 3, "दुनिया", "The name", &problem));
    glyph_set_widened(rune_may_be_widened);
    assert_int_equal(text_columns("Шура…"), 9);
    assert_true(text_clean(name, sizeof name, 4, "Шура", "The name", &problem));
    glyph_set_widened(NULL);
}

TEST(paragraphs_wrap_at_spaces_and_show_when_they_are_cut) {
    begin(8, 3);
    assert_int_equal(draw_paragraph(&canvas, canvas.frame, INK(COLOUR_TEXT), "warm lights on unmistakable ground"), 3);
    assert_row(0, "warm    ");
    assert_row(1, "lights  ");
    assert_row(2, "on unmi…");
    begin(8, 1);
    draw_centred(&canvas, canvas.frame, INK(COLOUR_TEXT), "warm lights");
    assert_row(0, " warm…  ");
}

TEST(a_meter_is_empty_only_at_nothing_and_full_only_at_the_most) {
    begin(4, 1);
    draw_hp_meter(&canvas, canvas.frame, 1, 200);
    assert_row(0, "■···");
    draw_hp_meter(&canvas, canvas.frame, 199, 200);
    assert_row(0, "■■■·");
    draw_hp_meter(&canvas, canvas.frame, -1, 200);
    assert_row(0, "····");
}

TEST(a_figure_stands_on_the_lower_edge_and_can_face_left) {
    static const Figure figure = {2, 3, {{'r', 0xFF0000}, {'g', 0x00FF00}}, 2, {"r.", "rg", "g."}};
    begin(2, 2);
    draw_figure(&canvas, canvas.frame, &figure, (Pose){.faces_left = true});
    const Colour expected[4][2] = {
        {COLOUR_NIGHT, COLOUR_NIGHT}, {COLOUR_NIGHT, 0xFF0000}, {0x00FF00, 0xFF0000}, {COLOUR_NIGHT, 0x00FF00}};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(canvas_pixel_at(&canvas, i % 2, i / 2), expected[i / 2][i % 2]);
    }
}

TEST(the_palette_of_256_maps_to_itself) {
    for (int number = 16; number < 256; number++) {
        assert_int_equal(colour_number(colour_of_number(number, DEPTH_256), DEPTH_256), number);
    }
    assert_int_equal(colour_of_number(208, DEPTH_256), 0xFF8700);
}

TEST(text_differs_from_its_ground_at_every_depth) {
    static const Colour inks[] = {COLOUR_TEXT, COLOUR_DIM, COLOUR_FAINT, COLOUR_LAMP,
                                  COLOUR_GOOD, COLOUR_BAD, COLOUR_RULE};
    for (ColourDepth depth = DEPTH_8; depth <= DEPTH_TRUE; depth++) {
        for (int i = 0; i < COUNT_OF(inks) + TYPE_COUNT; i++) {
            Colour ink = i < TYPE_COUNT ? colour_of_type((Type)i) : inks[i - TYPE_COUNT];
            assert_int_not_equal(colour_number(ink, depth), colour_number(COLOUR_NIGHT, depth));
            assert_int_not_equal(colour_number(ink, depth), colour_number(COLOUR_PANEL, depth));
        }
    }
}

RUN_TESTS(cmocka_unit_test(control_characters_never_reach_a_cell), cmocka_unit_test(wide_text_keeps_to_its_columns),
          cmocka_unit_test(half_of_a_wide_character_is_never_left),
          cmocka_unit_test(a_combining_mark_shares_its_letters_cell),
          cmocka_unit_test(a_vowel_sign_has_a_column_and_stays_with_its_letter),
          cmocka_unit_test(a_mark_without_a_letter_sits_on_no_other_text),
          cmocka_unit_test(a_field_moves_and_deletes_by_whole_glyphs),
          cmocka_unit_test(a_names_limit_does_not_depend_on_how_it_is_drawn),
          cmocka_unit_test(paragraphs_wrap_at_spaces_and_show_when_they_are_cut),
          cmocka_unit_test(a_meter_is_empty_only_at_nothing_and_full_only_at_the_most),
          cmocka_unit_test(a_figure_stands_on_the_lower_edge_and_can_face_left),
          cmocka_unit_test(the_palette_of_256_maps_to_itself),
          cmocka_unit_test(text_differs_from_its_ground_at_every_depth))
