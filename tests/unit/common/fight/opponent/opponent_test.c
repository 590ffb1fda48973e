#include "tests/support/bout.h"

enum { PICKS = 6000, SLACK = 150 };

// The second side is hurt and has a reserve, so a potion and a switch are legal too.
static Bout tempting_bout(void) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(DRIP, SPRIG), 1);
    bout_creature(&bout, SEAT_SECOND)->hp = 50;
    return bout;
}

static void check_picks(const Bout *bout, Controller controller, const int expected[static ACTION_COUNT]) {
    Rng rng = rng_from_seed(5);
    int picks[ACTION_COUNT] = {0};
    for (int i = 0; i < PICKS; i++) {
        picks[opponent_choice(&bout->battle, specimen_content(), SEAT_SECOND, controller, &rng).action]++;
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        int slack = expected[action] > 0 ? SLACK : 0;
        assert_in_range(picks[action], expected[action] - slack, expected[action] + slack);
    }
}

TEST(the_rival_picks_attack_special_and_defend_alike_and_nothing_else) {
    Bout bout = tempting_bout();
    check_picks(&bout, CONTROLLER_RANDOM,
                (int[ACTION_COUNT]){[ACTION_ATTACK] = 2000, [ACTION_SPECIAL] = 2000, [ACTION_DEFEND] = 2000});
}

TEST(the_rival_leaves_out_a_special_that_it_cannot_pay_for) {
    Bout bout = tempting_bout();
    bout_creature(&bout, SEAT_SECOND)->hp = 10;
    check_picks(&bout, CONTROLLER_RANDOM, (int[ACTION_COUNT]){[ACTION_ATTACK] = 3000, [ACTION_DEFEND] = 3000});
}

TEST(a_wild_creature_attacks_four_times_in_six) {
    Bout bout = bout_with_wild(SPECIMENS(EMBER), DRIP, 1);
    check_picks(&bout, CONTROLLER_WILD,
                (int[ACTION_COUNT]){[ACTION_ATTACK] = 4000, [ACTION_SPECIAL] = 1000, [ACTION_DEFEND] = 1000});
}

TEST(the_computer_replaces_a_fainted_creature_and_never_forfeits) {
    Bout bout = tempting_bout();
    bout_creature(&bout, SEAT_SECOND)->hp = 0;
    check_picks(&bout, CONTROLLER_RANDOM, (int[ACTION_COUNT]){[ACTION_SWITCH] = PICKS});
}

static bool keen_beats_random(SeatId keen, int seed) {
    Bout bout = bout_of(SPECIMENS(EMBER, DRIP, SPRIG), SPECIMENS(EMBER, DRIP, SPRIG), seed);
    Rng rng = rng_from_seed((uint64_t)seed + 1000);
    while (bout.battle.verdict == VERDICT_OPEN) {
        for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
            if (battle_awaits(&bout.battle, seat)) {
                Controller controller = seat == keen ? CONTROLLER_KEEN : CONTROLLER_RANDOM;
                Choice choice = opponent_choice(&bout.battle, specimen_content(), seat, controller, &rng);
                assert_int_equal(bout_choose(&bout, seat, choice), REFUSAL_NONE);
            }
        }
        assert_true(bout_settle(&bout));
    }
    return verdict_result(bout.battle.verdict, engine_team_of(keen)) == RESULT_WON;
}

TEST(a_keen_mind_beats_a_random_one_two_times_in_three_or_more) {
    int wins = 0;
    for (int seed = 0; seed < 600; seed++) {
        wins += keen_beats_random(seed % 2 == 0 ? SEAT_FIRST : SEAT_SECOND, seed);
    }
    assert_in_range(wins, 400, 600);
}

static int keen_defences_after(Choice habit) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    for (int round = 0; round < 6; round++) {
        bout_play(&bout, habit, DO(ATTACK));
        for (SeatId seat = 0; seat < ENGINE_SEAT_COUNT; seat++) {
            bout.battle.parties[seat].members[0] =
                (BattleCreature){.creature = specimen_creature(seat == SEAT_FIRST ? EMBER : SPRIG, SPECIMEN_LEVEL)};
        }
    }
    Rng rng = rng_from_seed(5);
    int defences = 0;
    for (int i = 0; i < PICKS; i++) {
        defences += opponent_choice(&bout.battle, specimen_content(), SEAT_SECOND, CONTROLLER_KEEN, &rng).action ==
                    ACTION_DEFEND;
    }
    return defences;
}

TEST(a_keen_mind_defends_more_against_a_foe_who_always_uses_the_special) {
    assert_in_range(keen_defences_after(DO(ATTACK)), 0, PICKS / 10);
    assert_in_range(keen_defences_after(DO(SPECIAL)), PICKS / 2, PICKS);
}

RUN_TESTS(cmocka_unit_test(the_rival_picks_attack_special_and_defend_alike_and_nothing_else),
          cmocka_unit_test(the_rival_leaves_out_a_special_that_it_cannot_pay_for),
          cmocka_unit_test(a_wild_creature_attacks_four_times_in_six),
          cmocka_unit_test(the_computer_replaces_a_fainted_creature_and_never_forfeits),
          cmocka_unit_test(a_keen_mind_beats_a_random_one_two_times_in_three_or_more),
          cmocka_unit_test(a_keen_mind_defends_more_against_a_foe_who_always_uses_the_special))
