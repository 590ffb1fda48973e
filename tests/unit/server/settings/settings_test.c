#include "server/settings/settings.h"

#include "tests/support/test.h"

TEST(keys_and_switches_are_read_in_any_case) {
    Settings settings = settings_default();
    Problem problem;
    assert_true(settings.limits_enabled);
    assert_true(settings_set(&settings, "Limits.Enabled", "OFF", &problem));
    assert_false(settings.limits_enabled);
    assert_true(settings_set(&settings, "limits.enabled", "yes", &problem));
    assert_true(settings.limits_enabled);
}

TEST(a_bad_value_names_its_key_and_changes_nothing) {
    static const char *const values[] = {"7", "1048577", "8.5", "", "lots", "99999999999999999999"};
    Settings settings = settings_default();
    Problem problem;
    for (int i = 0; i < COUNT_OF(values); i++) {
        assert_false(settings_set(&settings, "accounts.hash_memory_kib", values[i], &problem));
        assert_contains(problem.text, "accounts.hash_memory_kib must be a whole number from 8 to 1048576");
        assert_int_equal(settings.hash_memory_kib, HASH_MEMORY_KIB_DEFAULT);
    }
}

TEST(an_unknown_key_is_given_the_nearest) {
    Settings settings = settings_default();
    Problem problem;
    assert_false(settings_set(&settings, "name", "Fen", &problem));
    assert_string_equal(problem.text, "'name' is not a setting. Did you mean server.name?");
    assert_false(settings_set(&settings, "Report.day", "1", &problem));
    assert_contains(problem.text, "Did you mean reports.days?");
}

RUN_TESTS(cmocka_unit_test(keys_and_switches_are_read_in_any_case),
          cmocka_unit_test(a_bad_value_names_its_key_and_changes_nothing),
          cmocka_unit_test(an_unknown_key_is_given_the_nearest))
