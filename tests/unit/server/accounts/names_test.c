#include "server/accounts/new_names.h"
#include "server/runtime/names.h"

#include "tests/support/test.h"

static AccountName name_of(const char *typed) {
    AccountName name;
    Problem problem;
    assert_true(names_read(typed, &name, &problem));
    return name;
}

static bool may_register(const char *typed) {
    AccountName name;
    Problem problem;
    bool is_allowed =
        names_read(typed, &name, &problem) && !names_is_reserved(&name) && names_allow_new(&name, &problem);
    return is_allowed;
}

TEST(names_that_could_pass_for_one_another_share_a_key) {
    static const char *const pairs[][2] = {
        {"Ana", "aNA"},
        {"Zoe", "Zoë"},
        {"Mary Ann", "MaryAnn"},
        {"Bill", "BiII"},
        {"Bob", "B0b"},
        {"Ana", "Ａｎａ"},
        {"Marn", "Mam"},
        {"TOM", "\u0422\u041e\u041c"},
        {"ANA", "\u0391\u039d\u0391"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_string_equal(name_of(pairs[i][0]).key, name_of(pairs[i][1]).key);
    }
}

TEST(different_names_have_different_keys) {
    static const char *const names[] = {"Ana",  "Anna", "Ann",  "Ana2", "Ana3", "Bo",   "Жанна", "さくら", "さくや",
                                        "सीता", "सात",  "सति",  "かき", "かぎ", "はん", "ばん",  "ぱん",   "คา",
                                        "ค่า",   "ค้า",   "Майя", "Маия", "हंस",   "हस",   "கல்",    "கல"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(name_of(names[i]).key, name_of(names[j]).key);
        }
    }
}

// Keys are stored, so another recipe needs another RECIPE_REVISION.
TEST(the_recipe_for_keys_stays_the_same) {
    assert_string_equal(name_of("Émile 10").key, "ernllelo");
}

TEST(a_new_name_keeps_to_one_script_or_a_customary_mixture) {
    assert_true(may_register("O'Neil-2"));
    assert_true(may_register("Жанна"));
    assert_true(may_register("Kenさくら"));
    assert_false(may_register("Bo\u0436"));
}

TEST(a_name_needs_something_to_read) {
    assert_false(may_register(" "));
    assert_false(may_register("-_-"));
    assert_false(may_register("\u200b"));
    assert_false(may_register("Ana\x1b[0m"));
}

TEST(greek_is_welcome_unless_it_reads_as_latin_that_its_key_would_miss) {
    assert_false(may_register("Ινο"));
    assert_false(may_register("γου 2"));
    assert_false(may_register("Ϲοϲο"));
    assert_true(may_register("Ινώ"));
    assert_true(may_register("Αννα"));
    assert_true(may_register("ΝΙΚΗ"));
}

TEST(a_new_name_cannot_seem_to_end_early) {
    assert_false(may_register("Ana │ hello"));
    assert_false(may_register("Ana | hello"));
    assert_false(may_register("Ana: hello"));
    assert_false(may_register("Ana\U0001D159")); // a note with no head, which draws nothing
    assert_true(may_register("Ana:)"));
    assert_true(may_register("★Ana🔥"));
}

TEST(nobody_may_pass_for_the_staff_or_an_address) {
    static const char *const refused[] = {"Admin", "[ADMIN]",   "H0st", "Host 2",     "moderator",
                                          "Admln", "127.0.0.9", "::1",  "１０.0.0.1", "10.0.0.1/32"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(may_register(refused[i]));
    }
    assert_true(may_register("Ghost"));
    assert_true(may_register("Hostess"));
    assert_true(may_register("1.2.3"));
}

TEST(a_new_name_cannot_wear_a_moderators_mark) {
    static const char *const refused[] = {"MOD Ana", "Ana [mod]", "(Moderator) Ana", "M0D-Ana", "Ana ＭＯＤ"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(may_register(refused[i]));
    }
    assert_true(may_register("Modesty"));
    assert_true(may_register("Depeche Mod"));
    assert_true(may_register("MODEL T"));
}

RUN_TESTS(cmocka_unit_test(a_new_name_cannot_wear_a_moderators_mark),
          cmocka_unit_test(nobody_may_pass_for_the_staff_or_an_address),
          cmocka_unit_test(greek_is_welcome_unless_it_reads_as_latin_that_its_key_would_miss),
          cmocka_unit_test(a_new_name_cannot_seem_to_end_early),
          cmocka_unit_test(names_that_could_pass_for_one_another_share_a_key),
          cmocka_unit_test(different_names_have_different_keys), cmocka_unit_test(the_recipe_for_keys_stays_the_same),
          cmocka_unit_test(a_new_name_keeps_to_one_script_or_a_customary_mixture),
          cmocka_unit_test(a_name_needs_something_to_read))
