// Who meets whom, and how the table is ordered.
#include "common/base/rng.h"
#include "common/base/week_time.h"
#include "common/tournament/pairing.h"
#include "common/tournament/table.h"
#include "tests/support/test.h"

#include <string.h>

static bool have_met[ENTRANTS_MAX + 1][ENTRANTS_MAX + 1];

static Bracket begin(TournamentSystem system, int count) {
    Bracket bracket = {.system = system, .best_of = 1, .entrant_count = count};
    memset(have_met, 0, sizeof have_met);
    pairing_advance(&bracket);
    return bracket;
}

// Plays the matches that are open, and gives how many of them were repeats. Without `rng` the better seed wins.
static int play_round(Bracket *bracket, Rng *rng) {
    int repeats = 0;
    for (int i = 0; i < bracket->count; i++) {
        const int *seeds = bracket->pairings[i].seeds;
        if (bracket->pairings[i].outcome == PAIRING_OPEN) {
            repeats += have_met[seeds[0]][seeds[1]];
            have_met[seeds[0]][seeds[1]] = have_met[seeds[1]][seeds[0]] = true;
            bracket_record_game(bracket, i, rng ? rng_coin(rng) : seeds[1] < seeds[0]);
        }
    }
    return repeats;
}

static void play_out(Bracket *bracket, Rng *rng, Placing table[static ENTRANTS_MAX]) {
    for (; bracket_has_open_match(bracket); pairing_advance(bracket)) {
        assert_int_equal(play_round(bracket, rng), 0);
    }
    table_rank(bracket, table);
}

TEST(an_elimination_gives_its_byes_to_the_best_who_meet_last) {
    Placing table[ENTRANTS_MAX];
    for (int count = 2; count <= ENTRANTS_MAX; count++) {
        Bracket bracket = begin(SYSTEM_ELIMINATION, count);
        int byes = (1 << bracket_round_count(&bracket)) - count;
        play_out(&bracket, NULL, table);
        const Pairing *final = bracket_find(&bracket, bracket_round_count(&bracket), 0);
        assert_true(final->seeds[0] == 1 && final->seeds[1] == 2 && table_winner(&bracket) == 1);
        for (int i = 0; i < count; i++) {
            assert_int_equal(table[i].losses, i > 0);
            assert_int_equal(table[i].byes, table[i].seed <= byes);
        }
        bracket_free(&bracket);
    }
}

TEST(in_a_round_robin_everyone_meets_everyone_once) {
    Placing table[ENTRANTS_MAX];
    for (int count = 2; count <= ROUND_ROBIN_ENTRANTS_MAX; count++) {
        Bracket bracket = begin(SYSTEM_ROUND_ROBIN, count);
        play_out(&bracket, NULL, table);
        for (int i = 0; i < count; i++) {
            assert_true(table[i].seed == i + 1 && table[i].wins == count - 1 - i && table[i].losses == i);
            assert_true(table[i].byes == count % 2 && table[i].points == table[i].wins);
        }
        bracket_free(&bracket);
    }
}

TEST(a_swiss_of_any_size_repeats_no_match_and_no_bye) {
    Placing table[ENTRANTS_MAX];
    Rng rng = rng_from_seed(1);
    for (int count = 2; count <= ENTRANTS_MAX; count += count < 40 ? 1 : 9) {
        Bracket bracket = begin(SYSTEM_SWISS, count);
        assert_int_equal(bracket.pairings[0].seeds[1], count / 2 + 1);
        play_out(&bracket, &rng, table);
        for (int i = 0; i < count; i++) {
            assert_int_equal(table[i].wins + table[i].losses + table[i].byes, bracket_round_count(&bracket));
            assert_true(table[i].byes <= 1);
        }
        if ((count & (count - 1)) == 0) {
            assert_true(table[0].losses == 0 && table[1].losses == 1); // since the unbeaten always meet each other
        }
        bracket_free(&bracket);
    }
}

// By trying every way to pair those who are not yet `taken`.
static int fewest_repeats(bool taken[], int count, bool has_bye) {
    int first = 1;
    while (first <= count && taken[first]) {
        first++;
    }
    if (first > count) {
        return 0;
    }
    taken[first] = true;
    int fewest = has_bye ? fewest_repeats(taken, count, false) : ENTRANTS_MAX;
    for (int other = first + 1; other <= count && fewest > 0; other++) {
        if (!taken[other]) {
            taken[other] = true;
            int repeats = have_met[first][other] + fewest_repeats(taken, count, has_bye);
            fewest = repeats < fewest ? repeats : fewest;
            taken[other] = false;
        }
    }
    taken[first] = false;
    return fewest;
}

TEST(a_swiss_that_many_leave_repeats_only_what_it_must) {
    Rng rng = rng_from_seed(2);
    int forced = 0;
    for (int trial = 0; trial < 1500; trial++) {
        int count = rng_between(&rng, 5, 20);
        Bracket bracket = begin(SYSTEM_SWISS, count);
        for (int fewest = 0; bracket_has_open_match(&bracket); pairing_advance(&bracket)) {
            assert_int_equal(play_round(&bracket, &rng), fewest);
            forced += fewest;
            int remaining = 0;
            for (int seed = 1; seed <= count; seed++) {
                bracket.has_left[seed] |= rng_percent(&rng, 25);
                remaining += !bracket.has_left[seed];
            }
            fewest = fewest_repeats(bracket.has_left, count, remaining % 2 == 1);
        }
        bracket_free(&bracket);
    }
    assert_true(forced > 50);
}

static void add_result(Bracket *bracket, int winner, int loser, int losers_games) {
    bracket_add(bracket, (Pairing){1, 0, {winner, loser}, {2, losers_games}, 0, PAIRING_PLAYED, winner});
}

static void expect_order(Bracket *bracket, const int seeds[static 4]) {
    Placing table[ENTRANTS_MAX];
    table_rank(bracket, table);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(table[i].seed, seeds[i]);
    }
}

TEST(ties_go_by_opposition_then_the_match_between_them_then_games) {
    Bracket bracket = {.system = SYSTEM_SWISS, .best_of = 3, .entrant_count = 4};
    add_result(&bracket, 1, 2, 0);
    add_result(&bracket, 4, 3, 1);
    expect_order(&bracket, (int[]){1, 4, 3, 2}); // by games
    add_result(&bracket, 3, 1, 1);
    add_result(&bracket, 2, 4, 1);
    expect_order(&bracket, (int[]){1, 3, 4, 2}); // all are level but in games, and then in seed
    add_result(&bracket, 4, 1, 1);
    add_result(&bracket, 2, 3, 0);
    expect_order(&bracket, (int[]){2, 4, 3, 1}); // 2 beat 4, and 3 beat 1
    bracket.has_left[2] = true;
    expect_order(&bracket, (int[]){4, 3, 1, 2});
    bracket.has_left[2] = false;
    bracket.count = 0;
    add_result(&bracket, 1, 3, 0);
    expect_order(&bracket, (int[]){1, 2, 4, 3}); // those who have yet to play are above one who has lost
    add_result(&bracket, 3, 4, 1);
    add_result(&bracket, 2, 4, 0);
    add_result(&bracket, 4, 2, 1);
    add_result(&bracket, 1, 4, 0);
    expect_order(&bracket, (int[]){1, 3, 2, 4}); // 2 has better games than 3, but has had weaker opponents
    bracket_free(&bracket);
}

TEST(a_third_void_game_puts_both_out_and_their_next_opponent_through) {
    Bracket bracket = begin(SYSTEM_ELIMINATION, 4);
    for (int i = 0; i < VOIDS_MAX; i++) {
        assert_int_equal(bracket.pairings[0].outcome, PAIRING_OPEN);
        bracket_record_void(&bracket, 0);
    }
    bracket_record_game(&bracket, 1, 1);
    pairing_advance(&bracket);
    assert_false(bracket_has_open_match(&bracket));
    assert_int_equal(table_winner(&bracket), 3);
    bracket_free(&bracket);
}

TEST(a_time_of_the_week_is_read_or_refused) {
    static const char *const refused[] = {"",     "sat", "sa 19:00",    "19",       "24:00",
                                          "9:60", "9:5", "sat 19:00 x", "sats 1:00"};
    WeekTime time;
    assert_true(week_time_read(" SATUR  9:05 ", &time) && time.weekday == 5 && time.minute == 545);
    assert_true(week_time_read("23:59", &time) && time.weekday == ANY_WEEKDAY && time.minute == 1439);
    for (int i = 0; i < COUNT_OF(refused); i++) {
        assert_false(week_time_read(refused[i], &time));
    }
}

RUN_TESTS(cmocka_unit_test(an_elimination_gives_its_byes_to_the_best_who_meet_last),
          cmocka_unit_test(in_a_round_robin_everyone_meets_everyone_once),
          cmocka_unit_test(a_swiss_of_any_size_repeats_no_match_and_no_bye),
          cmocka_unit_test(a_swiss_that_many_leave_repeats_only_what_it_must),
          cmocka_unit_test(ties_go_by_opposition_then_the_match_between_them_then_games),
          cmocka_unit_test(a_third_void_game_puts_both_out_and_their_next_opponent_through),
          cmocka_unit_test(a_time_of_the_week_is_read_or_refused))
