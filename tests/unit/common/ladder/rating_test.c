#include "common/ladder/glicko.h"
#include "common/ladder/standings.h"
#include "tests/support/test.h"

// The paper rounds as it goes, and prints 1464.06, 151.52 and 0.05999.
TEST(the_papers_worked_example) {
    const RatedGame games[] = {{{1400, 30, 0.06}, 1}, {{1550, 100, 0.06}, 0}, {{1700, 300, 0.06}, 0}};
    Glicko after = glicko_after_games((Glicko){1500, 200, 0.06}, games, 3);
    assert_in_range((int)(after.rating * 100), 146405, 146406);
    assert_in_range((int)(after.deviation * 100), 15151, 15152);
    assert_int_equal((int)(after.volatility * 100000), 5999);
}

TEST(a_run_of_upsets_raises_volatility) {
    const RatedGame upset = {{2200, 30, 0.06}, 1};
    const RatedGame games[] = {upset, upset, upset, upset, upset};
    assert_true(glicko_after_games((Glicko){1500, 50, 0.06}, games, 5).volatility > 0.0601);
}

TEST(rest_makes_a_rating_less_sure_up_to_a_newcomers) {
    assert_int_equal((int)(glicko_after_rest((Glicko){1500, 200, 0.06}, 1).deviation * 100), 20027);
    assert_int_equal((int)glicko_after_rest((Glicko){1500, 200, 0.06}, 100000).deviation, 350);
}

TEST(two_newcomers_move_apart_equally) {
    Standings ana = standings_create(1);
    Standings bo = standings_create(2);
    standings_rate(&ana.ladders[MATCH_DUEL], &bo.ladders[MATCH_DUEL], 1000);
    assert_int_equal(standing_rating(&ana.ladders[MATCH_DUEL]), 1662);
    assert_int_equal(standing_rating(&bo.ladders[MATCH_DUEL]), 1338);
    assert_int_equal(ana.ladders[MATCH_DUEL].deviation_milli / 1000, 290);
    assert_int_equal(standing_rating(&ana.ladders[MATCH_BATTLE]), 1500);
}

TEST(the_widest_upset_stays_within_the_stored_range) {
    Standing low = {.rating_milli = RATING_LOWEST * 1000, .deviation_milli = 350000, .volatility_micro = 60000};
    Standing high = {.rating_milli = RATING_HIGHEST * 1000, .deviation_milli = 350000, .volatility_micro = 60000};
    standings_rate(&high, &low, 0);
    assert_int_equal(standing_rating(&high), RATING_HIGHEST);
    assert_int_equal(standing_rating(&low), RATING_LOWEST);
    standings_rate(&low, &high, 0);
    assert_in_range(standing_rating(&low), RATING_LOWEST + 400, 1000);
}

TEST(wins_over_one_opponent_stop_paying_until_the_next_day) {
    Standings ana = standings_create(1);
    for (int win = 1; win <= PAID_WINS_MAX + 1; win++) {
        assert_int_equal(daily_count_win(standings_today(&ana, DAY_S), 2, true), win <= PAID_WINS_MAX);
    }
    assert_true(daily_count_win(&ana.today, 2, false));
    for (PlayerId other = 3; other < 50; other++) {
        assert_true(daily_count_win(&ana.today, other, true));
    }
    assert_false(daily_count_win(standings_today(&ana, 2 * DAY_S - 1), 2, true));
    assert_true(daily_count_win(standings_today(&ana, 2 * (int64_t)DAY_S), 2, true));
    standings_free(&ana);
}

RUN_TESTS(cmocka_unit_test(the_papers_worked_example), cmocka_unit_test(a_run_of_upsets_raises_volatility),
          cmocka_unit_test(rest_makes_a_rating_less_sure_up_to_a_newcomers),
          cmocka_unit_test(two_newcomers_move_apart_equally),
          cmocka_unit_test(the_widest_upset_stays_within_the_stored_range),
          cmocka_unit_test(wins_over_one_opponent_stop_paying_until_the_next_day))
