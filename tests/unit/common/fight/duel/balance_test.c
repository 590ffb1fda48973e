// Holds duels to their balance bands. `./run balance` prints the same figures from more duels.
#include "tests/support/duelling.h"
#include "tests/support/solved_duel.h"
#include "tests/support/test.h"

#include "common/fight/duel/instinct.h"
#include "common/fight/match.h"
#include "common/fight/turn/matrix_game.h"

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

TEST(the_computer_beats_every_habit) {
    for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
        assert_in_range((int)percent_against_habit(habit, DUELS_EACH), 55, 100);
    }
}

TEST(the_formula_for_two_moves_agrees_with_the_general_solver) {
    Rng rng = rng_from_seed(1);
    for (int i = 0; i < 200; i++) {
        MatrixGame game = {.rows = 2, .columns = 2};
        for (int cell = 0; cell < 4; cell++) {
            game.gains[cell / 2][cell % 2] = (float)rng_between(&rng, -9, 9);
        }
        Mix mix = guess_solve((Guess){game.gains[0][0], game.gains[0][1], game.gains[1][0], game.gains[1][1]});
        assert_float_equal(mix.gain, matrix_solve(&game, 500).value, 0.05);
        // Neither mix leaves the other side a better answer.
        for (int move = 0; move < 2; move++) {
            assert_true((1 - mix.special) * game.gains[0][move] + mix.special * game.gains[1][move] > mix.gain - 1e-6);
            assert_true(mix.brace * game.gains[move][0] + (1 - mix.brace) * game.gains[move][1] < mix.gain + 1e-6);
        }
    }
}

static Fighter rated(Race race, Archetype archetype) {
    return fighter_of_average_rolls(race, archetype, LEVELLED_FIGHTER_LEVEL);
}

static void check_solved_against_the_rest(Race race, Archetype archetype) {
    SolvedDuel sum = {0};
    for (int other = 0; other < PAIRINGS; other++) {
        Fighter foe = rated((Race)(other / ARCHETYPE_COUNT), (Archetype)(other % ARCHETYPE_COUNT));
        if (foe.race != race || foe.archetype != archetype) {
            SolvedDuel solved = solve_duel(rated(race, archetype), foe);
            sum.first_wins += solved.first_wins;
            sum.strikes += solved.strikes;
            sum.mixed_strikes += solved.mixed_strikes;
        }
    }
    assert_in_range((int)(100 * sum.first_wins / (PAIRINGS - 1)), 35, 64);
    assert_in_range((int)(100 * sum.mixed_strikes / sum.strikes), 50, 100);
}

// Solving every meeting is left to ./run balance, which finds these two the weakest and the strongest.
TEST(solved_duels_are_close_and_most_strikes_need_a_mixed_choice) {
    check_solved_against_the_rest(RACE_ORC, ARCHETYPE_WARRIOR);
    check_solved_against_the_rest(RACE_DWARF, ARCHETYPE_RANGER);
    Fighter veteran = rated(RACE_ELF, ARCHETYPE_MAGE);
    assert_float_equal(solve_duel(veteran, veteran).first_wins, 0.5, 0.001);
    veteran.strength += 5;
    assert_true(solve_duel(veteran, rated(RACE_ELF, ARCHETYPE_MAGE)).first_wins > 0.65);
}

static int percent_against_standard(int level) {
    MonsterGroup group = {.kinds = {content_monster(test_content(), STANDARD_MONSTER)}, .count = 1};
    return (int)measure_encounter(&(Encounter){.monsters = &group}, level, false, 40).on_auto;
}

TEST(the_standard_monster_is_a_fair_fight_near_level_four_and_beaten_by_seven) {
    assert_in_range(percent_against_standard(2), 0, 10);
    assert_in_range(percent_against_standard(4), 50, 80);
    assert_in_range(percent_against_standard(7), 95, 100);
}

RUN_TESTS(cmocka_unit_test(pairings_are_even_three_levels_tell_and_duels_are_short),
          cmocka_unit_test(the_computer_beats_every_habit),
          cmocka_unit_test(the_formula_for_two_moves_agrees_with_the_general_solver),
          cmocka_unit_test(solved_duels_are_close_and_most_strikes_need_a_mixed_choice),
          cmocka_unit_test(the_standard_monster_is_a_fair_fight_near_level_four_and_beaten_by_seven))
