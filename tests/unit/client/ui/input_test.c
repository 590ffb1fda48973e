#include "tests/support/test.h"

#include "client/ui/input.h"
#include "client/ui/text_field.h"

typedef struct Presses {
    Press list[32];
    int count;
} Presses;

static Presses parse(const char *bytes) {
    InputParser parser = {0};
    Presses presses = {0};
    for (; *bytes != '\0'; bytes++) {
        presses.count += input_feed(&parser, (uint8_t)*bytes, &presses.list[presses.count]);
    }
    presses.count += input_time_out(&parser, &presses.list[presses.count]);
    return presses;
}

TEST(each_spelling_of_a_key_is_one_press) {
    static const struct {
        const char *bytes;
        Key key;
    } cases[] = {
        {"\033[A", PRESS_UP},
        {"\033OA", PRESS_UP},
        {"\033[1;2C", PRESS_RIGHT},
        {"\033[1;5C", PRESS_CONTROL_RIGHT},
        {"\033O5D", PRESS_CONTROL_LEFT},
        {"\033Ox", '8'},
        {"\033[[A", PRESS_F1},
        {"\033[M qq", PRESS_CLICK},
        {"\033[M`qq", PRESS_WHEEL_UP},
        {"\033[1~", PRESS_HOME},
        {"\033OF", PRESS_END},
        {"\033[6~", PRESS_PAGE_DOWN},
        {"\033[3~", PRESS_DELETE},
        {"\177", PRESS_BACKSPACE},
        {"\b", PRESS_BACKSPACE},
        {"\r", PRESS_ENTER},
        {"\033OM", PRESS_ENTER},
        {"\033", PRESS_ESCAPE},
        {"\033OP", PRESS_F1},
        {"\033OQ", PRESS_F2},
        {"\033OR", PRESS_F3},
        {"\033[13~", PRESS_F3},
        {"\033OS", PRESS_F4},
        {"\033[15~", PRESS_F5},
        {"\033[[E", PRESS_F5},
        {"é", U'é'},
        {"灯", U'灯'},
        {"\xE7q", 'q'},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Presses presses = parse(cases[i].bytes);
        assert_int_equal(presses.count, 1);
        assert_int_equal(presses.list[0].key, cases[i].key);
    }
}

TEST(unknown_sequences_are_dropped_whole) {
    static const char *const noise[] = {"\033[?62;4cq",
                                        "\033]11;rgb:0/0/0\aq",
                                        "\033P1$r0m\033\\q",
                                        "\033xq",
                                        "\033[[Fq",
                                        "\033[M#yyq",
                                        "\033O2Tq",
                                        "\033[2$q",
                                        "\033[?2026;2$yq",
                                        "\033[Eq",
                                        "\033[<0;5;5mq",
                                        "\033[<0;99999999999999999999;1Mq",
                                        "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Aq"};
    for (int i = 0; i < COUNT_OF(noise); i++) {
        Presses presses = parse(noise[i]);
        assert_int_equal(presses.count, 1);
        assert_int_equal(presses.list[0].key, 'q');
    }
}

TEST(a_click_carries_its_cell_beyond_column_223) {
    Presses presses = parse("\033[<0;300;7M\033[<65;1;1M");
    assert_int_equal(presses.count, 2);
    assert_int_equal(presses.list[0].key, PRESS_CLICK);
    assert_int_equal(presses.list[0].x, 299);
    assert_int_equal(presses.list[0].y, 6);
    assert_int_equal(presses.list[1].key, PRESS_WHEEL_DOWN);
}

TEST(only_pasted_text_is_marked_as_pasted) {
    Presses presses = parse("a\033[200~q\r\033[201~b");
    assert_int_equal(presses.count, 4);
    for (int i = 0; i < presses.count; i++) {
        assert_int_equal(presses.list[i].is_pasted, i == 1 || i == 2);
    }
}

TEST(a_pause_within_a_paste_or_a_report_makes_no_keys) {
    static const char *const halves[][2] = {
        {"\033[200~\033", "[201~q"}, {"\033]11;rg", "b:0/0/0\aq"}, {"\033[1", "7~q"}};
    for (int i = 0; i < COUNT_OF(halves); i++) {
        InputParser parser = {0};
        Press press = {0};
        int count = 0;
        for (int half = 0; half < 2; half++) {
            for (const char *byte = halves[i][half]; *byte != '\0'; byte++) {
                count += input_feed(&parser, (uint8_t)*byte, &press);
            }
            count += input_time_out(&parser, &press);
        }
        assert_int_equal(count, 1);
        assert_true(press.key == 'q' && !press.is_pasted);
    }
}

static TextField typed(const char *bytes) {
    TextField field = {0};
    Presses presses = parse(bytes);
    for (int i = 0; i < presses.count; i++) {
        assert_true(text_field_edit(&field, presses.list[i].key));
    }
    return field;
}

TEST(a_field_edits_as_a_shell_does) {
    assert_string_equal(typed("ac\033[Db").text, "abc");
    assert_string_equal(typed("bc\001a\005d").text, "abcd");
    assert_string_equal(typed("one two \027").text, "one ");
    assert_string_equal(typed("abc\033[D\025").text, "c");
    assert_string_equal(typed("один два\033b\033b<\033f>").text, "<один> два");
    assert_string_equal(typed("one two\033[1;5D<\033[1;5C>").text, "one <two>");
    assert_string_equal(typed("one 灯火\027\177\001\031 ").text, "灯火 one");
    assert_string_equal(typed("a b c\033\177\001\033d").text, " b ");
    assert_string_equal(typed("灯火\177").text, "灯");
    assert_string_equal(typed("ae\u0301\177").text, "a");
}

TEST(a_full_field_takes_no_half_character) {
    TextField field = {0};
    for (int i = 0; i < TEXT_FIELD_SIZE; i++) {
        text_field_edit(&field, U'灯');
    }
    assert_int_equal(field.cursor, 255);
    assert_true(text_is_valid(field.text, field.cursor));
    assert_false(text_field_edit(&field, 0x202E));
}

TEST(a_cursor_report_is_told_from_f3_and_from_pasted_text) {
    Presses presses = parse("\033[1;5R\033[2;99999999999999999999R\033[2;11R\033[200~\033[2;6R");
    assert_int_equal(presses.count, 1);
    assert_int_equal(presses.list[0].key, PRESS_CURSOR_REPORT);
    assert_int_equal(presses.list[0].x, 10);
}

RUN_TESTS(cmocka_unit_test(a_cursor_report_is_told_from_f3_and_from_pasted_text),
          cmocka_unit_test(each_spelling_of_a_key_is_one_press), cmocka_unit_test(unknown_sequences_are_dropped_whole),
          cmocka_unit_test(a_click_carries_its_cell_beyond_column_223),
          cmocka_unit_test(only_pasted_text_is_marked_as_pasted), cmocka_unit_test(a_field_edits_as_a_shell_does),
          cmocka_unit_test(a_pause_within_a_paste_or_a_report_makes_no_keys),
          cmocka_unit_test(a_full_field_takes_no_half_character))
