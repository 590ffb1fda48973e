#include "common/ladder/team_text.h"
#include "tests/support/test.h"

static void expect_team(const char *text, const char *expected_name) {
    char name[NAME_SIZE];
    SpeciesList team;
    Problem problem;
    if (!team_text_read(test_content(), text, name, &team, &problem)) {
        fail_msg("%s: %s", text, problem.text);
    }
    assert_string_equal(name, expected_name);
    assert_int_equal(team.count, 3);
    assert_memory_equal(team.species, ((int[]){3, 6, 9}), 3 * sizeof(int));
}

static void expect_refusal(const char *text, const char *cause) {
    char name[NAME_SIZE];
    Problem problem;
    assert_false(team_text_read(test_content(), text, name, &(SpeciesList){0}, &problem));
    assert_contains(problem.text, cause);
}

TEST(case_spacing_and_line_ends_make_no_difference) {
    expect_team("Old Guard: Kilnarch, Amphocrane, Rickreeve", "Old Guard");
    expect_team("\xEF\xBB\xBF  Old\r\nGuard :\r\n- KILNARCH\r\n- amphocráne\t\r\n- Rick\nreeve.\r\n", "Old Guard");
    expect_team("KilnarchAmphocraneRickreeve", ""); // as a field has it after a paste, without its line ends
    expect_team("“Kilnarch”\xC2\xA0/ 6、９", "");
    expect_team("3:30: kilnarch amphocrane rickreeve", "3:30");
}

TEST(a_refusal_names_its_cause) {
    expect_refusal("Mine: Kilnarch, Amfocrane", "There is no species 'amfocrane'. The nearest is Amphocrane.");
    expect_refusal("Kilnarchs", "There is no species 'kilnarchs'. The nearest is Kilnarch.");
    expect_refusal("3 99999999999999999999", "There is no species '99999999999999999999'.");
    expect_refusal("1 2 3 4 5 6 Rickreeve", "Rickreeve is one too many");
    expect_refusal("Mine:", "names no species");
    expect_refusal("", "names no species");
    expect_refusal("A name that is far too long for a team: 3", "The name before the colon");
}

TEST(every_species_is_read_back_beside_the_next) {
    const Content *content = test_content();
    for (int i = 0; i < content->species_count; i++) {
        SpeciesList team = {{content->species[i]->number, content->species[(i + 1) % content->species_count]->number},
                            2};
        SpeciesList read;
        char text[TEAM_TEXT_BYTES_MAX + 1];
        char name[NAME_SIZE];
        team_text_write(content, "A: b, c", &team, text);
        assert_true(team_text_read(content, text, name, &read, &(Problem){""}));
        assert_string_equal(name, "A: b, c");
        assert_memory_equal(&read, &team, sizeof team);
    }
}

RUN_TESTS(cmocka_unit_test(case_spacing_and_line_ends_make_no_difference), cmocka_unit_test(a_refusal_names_its_cause),
          cmocka_unit_test(every_species_is_read_back_beside_the_next))
