#include "common/base/text.h"
#include "tests/support/test.h"

static void check_cleaned(const char *typed, const char *expected) {
    char out[NAME_SIZE];
    Problem problem;
    if (!text_clean(out, sizeof out, 10, typed, "The name", &problem)) {
        fail_msg("%s", problem.text);
    }
    assert_string_equal(out, expected);
}

static void check_refused(const char *typed, const char *cause) {
    char out[NAME_SIZE];
    Problem problem;
    assert_false(text_clean(out, sizeof out, 10, typed, "The name", &problem));
    assert_contains(problem.text, "The name ");
    assert_contains(problem.text, cause);
}

static const char *folded(const char *text) {
    static char out[NAME_SIZE];
    text_fold(out, sizeof out, text);
    return out;
}

TEST(cleaning_trims_squeezes_and_composes) {
    check_cleaned("  Old \t Wick ", "Old Wick");
    check_cleaned("\u00A0a\u3000b", "a b");
    check_cleaned("\uFEFFWick\r\n", "Wick");
    check_cleaned("Zoe\u0308", "Zo\u00EB");
    check_cleaned(" \t ", "");
    check_cleaned("", "");
}

TEST(cleaning_keeps_the_joiners_that_scripts_are_spelt_with) {
    check_cleaned("\u0645\u06CC\u200C\u0631", "\u0645\u06CC\u200C\u0631");
}

TEST(cleaning_limits_columns_and_bytes) {
    check_cleaned("abcdefghij  ", "abcdefghij");
    check_cleaned("火火火火火", "火火火火火");
    check_refused("abcdefghijk", "10 columns");
    check_refused("火火火火火a", "10 columns");
    char stacked[100] = "x";
    for (int i = 0; i < 32; i++) {
        text_append(stacked, sizeof stacked, "\u0336");
    }
    check_refused(stacked, "63 bytes");
}

TEST(cleaning_refuses_controls_direction_marks_and_bad_bytes) {
    check_refused("a\033[2J", "U+001B");
    check_refused("a\nb", "U+000A");
    check_refused("a\x7F", "U+007F");
    check_refused("a\xC2\x9B", "U+009B");
    check_refused("a\u200Fb", "U+200F");
    check_refused("a\u200Bb", "U+200B");
    check_refused("a\u2028b", "U+2028");
    check_refused("caf\xE9", "not valid UTF-8");
    check_refused("\xED\xA0\x80", "not valid UTF-8");
}

TEST(a_cleaned_text_begins_with_something_visible) {
    check_refused("\u0301a", "visible character");
    check_refused("\u200D", "visible character");
    check_refused("\u3164", "visible character");
    check_refused("\uFFA0", "visible character");
    check_refused("\u2800", "visible character");
}

TEST(folding_drops_case_accents_width_and_stray_spaces) {
    assert_string_equal(folded("  ÉMILE \t Zoe\u0308 "), "emile zoe");
    assert_string_equal(folded("Straße"), "strasse");
    assert_string_equal(folded("ŁØĐİı"), "lodii");
    assert_string_equal(folded("Ｗｉ\u200Dck’s"), "wick's");
    assert_string_equal(folded("ΟΔΟΣ οδός"), "οδοσ οδοσ");
    assert_string_equal(folded("\xFF"), "");
}

// A space in front takes a text the long way round, and is dropped.
TEST(plain_ascii_is_cleaned_and_folded_like_any_other_text) {
    for (int each = '!'; each <= '~'; each++) {
        const char spaced[] = {' ', (char)each, ' ', 'Q', (char)each, '\0'};
        char expected[NAME_SIZE];
        text_fold(expected, sizeof expected, spaced);
        assert_string_equal(folded(spaced + 1), expected);
        check_cleaned(spaced, spaced + 1);
        check_cleaned(spaced + 1, spaced + 1);
    }
    check_cleaned("a  b", "a b");
    assert_string_equal(folded("A  B "), "a b");
}

TEST(folding_keeps_the_marks_that_spell_a_word) {
    static const char *const kept[] = {"सीता", "かぎ", "カピ", "น้ํา",   "தமிழ்", "বাংলা",
                                       "мой",  "їжа",  "한글", "مؤمن", "မြန်မာ"};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        assert_string_equal(folded(kept[i]), kept[i]);
    }
    assert_string_equal(folded("かき\u3099"), "かぎ");
    assert_string_equal(folded("ｶｷﾞ"), "カギ");
}

TEST(folding_drops_the_marks_that_people_leave_out) {
    assert_string_equal(folded("Пётр"), "петр");
    assert_string_equal(folded("שָׁלוֹם"), "שלום");
    assert_string_equal(folded("أَحْمَد"), "احمد");
    assert_string_equal(folded("Ana\u3099"), "ana");
    assert_string_equal(folded("さ\u0307くら"), "さくら");
    assert_string_equal(folded("कु\u0941ल"), "कुल"); // the second would be drawn over the first
}

TEST(columns_count_wide_characters_twice_and_marks_not_at_all) {
    assert_int_equal(text_columns("a火e\u0301"), 4);
}

TEST(reading_gives_one_invalid_rune_for_each_bad_byte_and_stops_at_the_end) {
    static const Rune expected[] = {'a', 0x706B, RUNE_INVALID, RUNE_INVALID, 0, 0};
    const char *cursor = "a火\xE7\x81";
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(text_next(&cursor), expected[i]);
    }
}

TEST(valid_text_has_no_nul_overlong_form_or_cut_character) {
    assert_true(text_is_valid("a火", 4));
    assert_false(text_is_valid("a火", 3));
    assert_false(text_is_valid("a\0b", 3));
    assert_false(text_is_valid("\xC0\xAF", 2));
}

TEST(no_cut_leaves_half_a_character) {
    static const char *const kept[] = {"", "a", "a", "a", "a火", "a火", "a火é"};
    for (size_t size = 1; size <= (size_t)COUNT_OF(kept); size++) {
        char *out = NEW_ARRAY(char, size);
        text_append(out, size, "a");
        text_append(out, size, "%s", "火é");
        assert_string_equal(out, kept[size - 1]);
        text_copy(out, size, "a火é");
        assert_string_equal(out, kept[size - 1]);
        text_format(out, size, "a%s", "火é");
        assert_string_equal(out, kept[size - 1]);
        text_sanitize(out, size, "a火é");
        assert_string_equal(out, kept[size - 1]);
        free(out);
    }
}

TEST(defusing_shows_each_unsafe_character_as_a_question_mark) {
    char out[32];
    text_sanitize(out, sizeof out, "é\033[m\n\xFF\u200F");
    assert_string_equal(out, "é?[m???");
}

TEST(an_integer_is_whole_decimal_and_in_range) {
    static const char *const refused[] = {"", "-", "11", "-11", "1.0", "1x", "0x1", "99999999999999999999"};
    int64_t value = 0;
    assert_true(text_to_integer("010", -10, 10, &value));
    assert_int_equal(value, 10);
    assert_true(text_to_integer("-10", -10, 10, &value));
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_integer(refused[i], -10, 10, &value));
        assert_int_equal(value, -10);
    }
    assert_false(text_to_integer("9223372036854775808", 0, INT64_MAX, &value));
}

RUN_TESTS(cmocka_unit_test(plain_ascii_is_cleaned_and_folded_like_any_other_text),
          cmocka_unit_test(folding_keeps_the_marks_that_spell_a_word),
          cmocka_unit_test(folding_drops_the_marks_that_people_leave_out),
          cmocka_unit_test(cleaning_trims_squeezes_and_composes),
          cmocka_unit_test(cleaning_keeps_the_joiners_that_scripts_are_spelt_with),
          cmocka_unit_test(cleaning_limits_columns_and_bytes),
          cmocka_unit_test(cleaning_refuses_controls_direction_marks_and_bad_bytes),
          cmocka_unit_test(a_cleaned_text_begins_with_something_visible),
          cmocka_unit_test(folding_drops_case_accents_width_and_stray_spaces),
          cmocka_unit_test(columns_count_wide_characters_twice_and_marks_not_at_all),
          cmocka_unit_test(reading_gives_one_invalid_rune_for_each_bad_byte_and_stops_at_the_end),
          cmocka_unit_test(valid_text_has_no_nul_overlong_form_or_cut_character),
          cmocka_unit_test(no_cut_leaves_half_a_character),
          cmocka_unit_test(defusing_shows_each_unsafe_character_as_a_question_mark),
          cmocka_unit_test(an_integer_is_whole_decimal_and_in_range))
