// Holds duels to their balance bands. `./run balance` prints the same figures from more duels.
#include "tests/support/duelling.h"
#include "tests/support/test.h"

enum { DUELS_EACH = 40 }; // 600 for a pairing, which puts its standard error at two points

TEST(pairings_are_even_three_levels_tell_and_duels_are_short) {
    static const int levels[] = {1, 5, 10, 20};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        DuelFigures figures = measure_duels(levels[i], DUELS_EACH);
        if (!duels_are_balanced(&figures)) {
            fail_msg("At level %d, pairings win %.1f%% to %.1f%%, a lead wins %.1f%% and %.1f%% are short", levels[i],
                     figures.lowest_percent, figures.highest_percent, figures.lead_percent, figures.short_percent);
        }
    }
}

TEST(the_standard_monster_is_a_fair_fight_near_level_five_and_beaten_by_seven) {
    const MonsterKind *kind = content_monster(test_content(), STANDARD_MONSTER);
    assert_in_range((int)monster_win_percent(kind, 3, 40), 0, 10);
    assert_in_range((int)monster_win_percent(kind, 5, 40), 50, 75);
    assert_in_range((int)monster_win_percent(kind, 7, 40), 95, 100);
}

RUN_TESTS(cmocka_unit_test(pairings_are_even_three_levels_tell_and_duels_are_short),
          cmocka_unit_test(the_standard_monster_is_a_fair_fight_near_level_five_and_beaten_by_seven))
