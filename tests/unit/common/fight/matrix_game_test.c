#include "common/fight/turn/matrix_game.h"

#include "tests/support/test.h"

TEST(an_uneven_game_of_three_throws_gets_its_known_mix) {
    MatrixGame game = {3, 3, {{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}}};
    MatrixSolution solution = matrix_solve(&game, 200);
    static const float expected[] = {0.25F, 0.5F, 0.25F};
    for (int move = 0; move < 3; move++) {
        assert_float_equal(solution.rows[move], expected[move], 0.01);
        assert_float_equal(solution.columns[move], expected[move], 0.01);
    }
    assert_float_equal(solution.value, 0, 0.01);
}

TEST(a_move_that_is_always_worse_is_never_made) {
    MatrixGame game = {2, 3, {{3, 1, 4}, {2, 0, 5}}};
    MatrixSolution solution = matrix_solve(&game, 32);
    assert_float_equal(solution.rows[0], 1, 0.01);
    assert_float_equal(solution.columns[1], 1, 0.01);
    assert_float_equal(solution.value, 1, 0.02);
}

TEST(a_draw_follows_the_shares) {
    Rng rng = rng_from_seed(1);
    int draws[4] = {0};
    for (int i = 0; i < 4000; i++) {
        draws[matrix_draw((float[]){0, 3, 1, 0}, 4, &rng)]++;
    }
    assert_int_equal(draws[0] + draws[3], 0);
    assert_in_range(draws[1], 2900, 3100);
}

RUN_TESTS(cmocka_unit_test(an_uneven_game_of_three_throws_gets_its_known_mix),
          cmocka_unit_test(a_move_that_is_always_worse_is_never_made), cmocka_unit_test(a_draw_follows_the_shares))
