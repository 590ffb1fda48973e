#include "tests/support/test.h"

#include "client/ui/preferences.h"

static Preferences parse(const char *text, const char *mistake) {
    Preferences preferences = {0};
    Problem problem = {""};
    bool is_right = preferences_parse((Bytes){(const uint8_t *)text, strlen(text)}, &preferences, &problem);
    assert_contains(problem.text, mistake ? mistake : "");
    assert_int_equal(is_right, mistake == NULL);
    return preferences;
}

TEST(a_file_means_the_same_however_it_is_saved) {
    static const char *const spellings[] = {
        "motion = off\n[keys]\nz = up\n",
        "\uFEFFMotion=OFF\r\n\r\n[Keys]\r\nZ=Up",
        "# caf\xE9\r[ keys ] ; mine\r\t'z' : \"up\" # north\r  motion = no\r",
        "[keys]\n“z”\u00A0=\u00A0‘↑’\nmotion = false;\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Preferences preferences = parse(spellings[i], NULL);
        assert_true(preferences.is_still);
        assert_int_equal(preferences.keymap.count, 1);
        assert_int_equal(keymap_apply(&preferences.keymap, 'Z'), PRESS_UP);
    }
    assert_false(parse("motion = on", NULL).is_still);
}

TEST(any_character_can_be_a_key) {
    Keymap keymap = parse("[keys]\n';' = right\n= = #\n' = esc\nц = w\nw = ц\nq = none\n", NULL).keymap;
    assert_int_equal(keymap_apply(&keymap, ';'), PRESS_RIGHT);
    assert_int_equal(keymap_apply(&keymap, '='), '#');
    assert_int_equal(keymap_apply(&keymap, '\''), PRESS_ESCAPE);
    assert_int_equal(keymap_apply(&keymap, U'ц'), 'w');
    assert_int_equal(keymap_apply(&keymap, 'q'), KEY_NONE);
    assert_int_equal(keymap_apply(&keymap, PRESS_CONTROL_LEFT), PRESS_LEFT);
}

TEST(a_mistake_names_its_line_and_spoils_no_other) {
    assert_int_equal(parse("[keys]\r\nz = upp\r\nx = down\r\ny\r\n", "line 2: 'upp' is not a key").keymap.count, 1);
    parse("z = up", "line 1: 'z' is not a setting");
    parse("\n[key]", "line 2: The only section");
    parse("[", "line 1: The only section");
    parse("motion = of", "line 1: motion is on or off");
    parse("[keys]\nz =", "line 2: '' is not a key");
    parse("[keys]\nz = up down", "line 2: Expected one value");
    parse("[keys]\nz = up\nZ = down", "line 3: 'Z' is already set");
    parse("\xFF\xFEm", "line 1: This is not UTF-8");
}

TEST(keys_are_shown_as_the_player_has_them) {
    Keymap keymap = parse("[keys]\nz = w\nq = a\ni = up\nspace = enter\nc = none\n", NULL).keymap;
    assert_string_equal(keymap_show(&keymap, "wasd hjkl").text, "zqsd hjkl");
    assert_string_equal(keymap_show(&keymap, "←↑↓→").text, "←i↓→");
    assert_string_equal(keymap_show(&keymap, "Enter").text, "Space");
    assert_string_equal(keymap_show(&keymap, "c").text, "·");
    assert_string_equal(keymap_show(&keymap, "any 1 2 3… PgUp").text, "any 1 2 3… PgUp");
}

RUN_TESTS(cmocka_unit_test(a_file_means_the_same_however_it_is_saved), cmocka_unit_test(any_character_can_be_a_key),
          cmocka_unit_test(a_mistake_names_its_line_and_spoils_no_other),
          cmocka_unit_test(keys_are_shown_as_the_player_has_them))
