#include "common/base/ini.h"

#include "tests/support/test.h"

TEST(lines_are_numbered_and_told_apart) {
    static const IniLineKind kinds[] = {INI_SECTION, INI_ENTRY, INI_SECTION_AND_MORE, INI_MALFORMED, INI_NOT_UTF8};
    IniReader reader = {.rest = bytes_of_text("\uFEFF; first\r\n[ a ]\rb c = d\n[e] f\r\ng\nh = \xE9\n\n# last")};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(ini_next(&reader));
        assert_int_equal(reader.line, i + 2);
        assert_int_equal(reader.kind, kinds[i]);
        if (reader.kind == INI_ENTRY) {
            assert_string_equal(reader.section.text, "a");
            assert_string_equal(reader.name.text, "b c");
        }
    }
    assert_false(ini_next(&reader));
}

TEST(a_comment_follows_a_blank_unless_the_value_is_one_word) {
    static const char *const cases[][3] = {
        {"a = b#c", "b#c", "b"},         {"a = # c", "", "# c"}, {"a =#", "#", "#"},
        {"a = 'b c' ; d", "b c", "b c"}, {"a =", "", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        IniReader reader = {.rest = bytes_of_text(cases[i][0])};
        IniText word;
        assert_true(ini_next(&reader));
        assert_string_equal(ini_value(&reader).text, cases[i][1]);
        assert_int_equal(ini_word(&reader, &word), i != 1);
        assert_string_equal(word.text, cases[i][2]);
    }
}

RUN_TESTS(cmocka_unit_test(lines_are_numbered_and_told_apart),
          cmocka_unit_test(a_comment_follows_a_blank_unless_the_value_is_one_word))
