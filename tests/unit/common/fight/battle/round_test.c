#include "tests/support/bout.h"

enum { SEEDS = 300 };

typedef struct Span {
    int lowest;
    int highest;
} Span;

// The least and the most that the second side loses in the first round, over many seeds.
static Span losses(Specimen attacker, Choice choice, Specimen target, Choice answer) {
    Span span = {100, 0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Bout bout = bout_of(SPECIMENS(attacker), SPECIMENS(target), seed);
        bout_play(&bout, choice, answer);
        int lost = 100 - bout_creature(&bout, SEAT_SECOND)->hp;
        span = (Span){lost < span.lowest ? lost : span.lowest, lost > span.highest ? lost : span.highest};
    }
    return span;
}

#define assert_span(span, low, high) assert_memory_equal(((Span[]){span}), (&(Span){low, high}), sizeof(Span))

static int damage(int power, Creature attacker, Creature target, int roll) {
    Attack attack = {.type = TYPE_NORMAL, .power = power};
    return battle_damage(&attack, &attacker, &target, specimen_content(), roll);
}

TEST(damage_follows_power_level_attack_and_defense) {
    Creature moth = specimen_creature(MOTH, 50);        // attack 115, defense 75
    Creature grub = specimen_creature(GRUB, 10);        // attack 14, defense 12
    assert_int_equal(damage(40, moth, grub, 100), 211); // 210.83
    assert_int_equal(damage(40, moth, grub, 90), 190);  // 189.75
    assert_int_equal(damage(70, moth, grub, 110), 406); // 405.85
    assert_int_equal(damage(70, grub, moth, 100), 2);   // 1.96
}

TEST(the_weakest_hit_still_does_one) {
    assert_int_equal(damage(1, specimen_creature(GRUB, 1), specimen_creature(PUPA, 50), 90), 1);
}

TEST(the_roll_moves_damage_a_tenth_either_way) {
    assert_span(losses(EMBER, DO(ATTACK), PLODDER, DO(ATTACK)), 9, 11);
    assert_span(losses(EMBER, DO(SPECIAL), PLODDER, DO(ATTACK)), 18, 22);
}

TEST(an_attack_whose_type_beats_the_targets_does_half_as_much_again) {
    assert_span(losses(EMBER, DO(ATTACK), SPRIG, DO(ATTACK)), 14, 17);
    assert_span(losses(SPRIG, DO(ATTACK), DRIP, DO(ATTACK)), 14, 17);
    assert_span(losses(DRIP, DO(ATTACK), EMBER, DO(ATTACK)), 14, 17);
    assert_span(losses(EMBER, DO(SPECIAL), SPRIG, DO(ATTACK)), 27, 33);
}

TEST(there_are_no_resistances) {
    assert_span(losses(SPRIG, DO(ATTACK), EMBER, DO(ATTACK)), 9, 11);
}

TEST(the_advantage_counts_once_against_either_or_both_of_two_types) {
    assert_span(losses(EMBER, DO(ATTACK), MOSSFLY, DO(ATTACK)), 14, 17);
    assert_span(losses(DRIP, DO(ATTACK), STEAM, DO(ATTACK)), 14, 17);
}

TEST(the_advantage_goes_by_the_attacks_type_and_not_its_users) {
    assert_span(losses(STEAM, DO(ATTACK), EMBER, DO(ATTACK)), 9, 11);
}

TEST(a_hit_reports_its_advantage_and_the_guard) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    bout_play(&bout, DO(ATTACK), DO(DEFEND));
    const Happening *hit = happening_of(&bout.last, SEAT_SECOND, HAPPENED_DAMAGE);
    assert_true(hit->advantage && hit->defended);
    bout_play(&bout, DO(ATTACK), DO(ATTACK));
    hit = happening_of(&bout.last, SEAT_FIRST, HAPPENED_DAMAGE);
    assert_false(hit->advantage || hit->defended);
}

TEST(the_faster_creature_strikes_first_on_either_side) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(PLODDER), 1);
    bout_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "1:attack 2:damage 2:attack 1:damage");
    bout = bout_of(SPECIMENS(PLODDER), SPECIMENS(EMBER), 1);
    bout_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:attack 2:damage");
}

TEST(a_coin_orders_equal_speeds) {
    int first_led = 0;
    for (int seed = 0; seed < 1000; seed++) {
        Bout bout = bout_of(SPECIMENS(PLODDER), SPECIMENS(PLODDER), seed);
        bout_play(&bout, DO(ATTACK), DO(ATTACK));
        first_led += bout.last.list[0].actor.seat == SEAT_FIRST;
    }
    assert_in_range(first_led, 440, 560);
}

TEST(defending_halves_a_normal_attack_even_of_a_faster_creature) {
    assert_span(losses(EMBER, DO(ATTACK), PLODDER, DO(DEFEND)), 4, 5);
}

TEST(a_guarded_hit_still_does_one) {
    Bout bout = bout_of(SPECIMENS(GRUB), SPECIMENS(PLODDER), 1);
    bout_creature(&bout, SEAT_FIRST)->level = 1;
    bout_play(&bout, DO(ATTACK), DO(DEFEND));
    assert_hp(bout, SEAT_SECOND, 99);
}

TEST(defending_blocks_a_special_and_its_status_but_the_cost_is_paid) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(PLODDER), 1);
    bout_play(&bout, DO(SPECIAL), DO(DEFEND));
    assert_story(bout, "2:defend 1:special 2:block");
    assert_hp(bout, SEAT_FIRST, 90);
    assert_hp(bout, SEAT_SECOND, 100);
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_story(bout, "1:special 2:damage 2:status 2:attack 1:damage");
}

TEST(a_special_that_a_faster_hit_made_unaffordable_becomes_a_normal_attack) {
    Bout bout = bout_of(SPECIMENS(PLODDER), SPECIMENS(EMBER), 1);
    bout_creature(&bout, SEAT_FIRST)->hp = 15;
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:tired 1:attack 2:damage");
    assert_in_range(bout_creature(&bout, SEAT_FIRST)->hp, 4, 6);
    assert_in_range(bout_creature(&bout, SEAT_SECOND)->hp, 89, 91);
}

TEST(a_switch_comes_first_and_the_newcomer_takes_half_of_a_normal_attack) {
    Bout bout = bout_of(SPECIMENS(PLODDER, DRIP), SPECIMENS(EMBER), 1);
    bout_play(&bout, SEND(1), DO(ATTACK));
    assert_story(bout, "1:enter 2:attack 1:damage");
    assert_int_equal(bout.battle.parties[SEAT_FIRST].members[0].creature.hp, 100);
    assert_in_range(bout.battle.parties[SEAT_FIRST].members[1].creature.hp, 95, 96);
}

TEST(a_potion_restores_three_tenths_up_to_the_maximum_and_takes_the_turn) {
    static const int before_and_after[][2] = {{1, 31}, {69, 99}, {70, 100}, {99, 100}};
    for (int i = 0; i < COUNT_OF(before_and_after); i++) {
        Bout bout = bout_of(SPECIMENS(PLODDER), SPECIMENS(EMBER), 1);
        bout_creature(&bout, SEAT_FIRST)->hp = before_and_after[i][0];
        bout_play(&bout, USE(POTION), DO(DEFEND));
        assert_story(bout, "1:item 2:defend");
        assert_hp(bout, SEAT_FIRST, before_and_after[i][1]);
    }
    assert_int_equal(potion_strength(19), 5);
}

TEST(a_potion_comes_before_a_faster_attack) {
    Bout bout = bout_of(SPECIMENS(PLODDER), SPECIMENS(EMBER), 1);
    bout_creature(&bout, SEAT_FIRST)->hp = 1;
    bout_play(&bout, USE(POTION), DO(ATTACK));
    assert_story(bout, "1:item 2:attack 1:damage");
}

TEST(holding_back_is_a_normal_attack_that_leaves_one_hp) {
    Bout bout = bout_with_wild(SPECIMENS(EMBER), PLODDER, 1);
    bout_play(&bout, DO(HOLD_BACK), DO(ATTACK));
    assert_in_range(bout_creature(&bout, SEAT_SECOND)->hp, 89, 91);
    bout_creature(&bout, SEAT_SECOND)->hp = 5;
    for (int round = 0; round < 2; round++) {
        bout_play(&bout, DO(HOLD_BACK), DO(ATTACK));
        assert_hp(bout, SEAT_SECOND, 1);
    }
}

TEST(running_ends_the_battle_before_any_attack) {
    Bout bout = bout_with_wild(SPECIMENS(PLODDER), EMBER, 1);
    bout_play(&bout, DO(RUN), DO(ATTACK));
    assert_story(bout, "1:run");
    assert_int_equal(bout.battle.verdict, VERDICT_FLED);
}

TEST(a_throw_comes_first_and_catches_as_often_as_its_odds_say) {
    int caught = 0;
    for (int seed = 0; seed < 2000; seed++) {
        Bout bout = bout_with_wild(SPECIMENS(PLODDER), EMBER, seed);
        bout_play(&bout, THROW(PLAIN), DO(ATTACK));
        bool is_caught = bout.battle.verdict == VERDICT_CAUGHT;
        assert_story(bout, is_caught ? "2:throw 2:catch" : "2:throw 2:break_free 2:attack 1:damage");
        caught += is_caught;
    }
    assert_in_range(caught, 430, 570); // a rate of 190 at full HP gives a quarter
}

TEST(a_creature_at_no_hp_faints_before_it_acts_and_its_side_is_defeated) {
    for (SeatId loser = 0; loser < ENGINE_SEAT_COUNT; loser++) {
        bool first_loses = loser == SEAT_FIRST;
        Bout bout = bout_of(SPECIMENS(first_loses ? PLODDER : EMBER), SPECIMENS(first_loses ? EMBER : PLODDER), 1);
        bout_creature(&bout, loser)->hp = 3;
        bout_play(&bout, DO(ATTACK), DO(ATTACK));
        assert_story(bout, first_loses ? "2:attack 1:damage 1:faint" : "1:attack 2:damage 2:faint");
        assert_hp(bout, loser, 0);
        assert_int_equal(verdict_result(bout.battle.verdict, engine_team_of(loser)), RESULT_LOST);
        assert_int_equal(verdict_result(bout.battle.verdict, engine_team_of(engine_other_seat(loser))), RESULT_WON);
    }
}

static Bout after_a_faint(Specimens party) {
    Bout bout = bout_of(party, SPECIMENS(EMBER), 1);
    bout_creature(&bout, SEAT_FIRST)->hp = 1;
    bout_play(&bout, DO(ATTACK), DO(ATTACK));
    return bout;
}

TEST(the_last_reserve_goes_out_by_itself) {
    Bout bout = after_a_faint(SPECIMENS(PLODDER, DRIP));
    assert_story(bout, "2:attack 1:damage 1:faint 1:enter");
    assert_int_equal(bout_creature(&bout, SEAT_FIRST)->species, DRIP);
}

TEST(replacing_a_fainted_creature_is_a_free_step_that_the_other_side_waits_for) {
    Bout bout = after_a_faint(SPECIMENS(PLODDER, DRIP, SPRIG));
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, DO(ATTACK)), REFUSAL_WAITING);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(ATTACK)), REFUSAL_MUST_SWITCH);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, SEND(2)), REFUSAL_NONE);
    assert_true(bout_settle(&bout));
    assert_story(bout, "1:enter");
    assert_int_equal(bout_creature(&bout, SEAT_FIRST)->species, SPRIG);
    assert_int_equal(bout.battle.rounds_played, 1);
}

// Both sides only switch, so that nobody is hurt.
static Verdict stalemate(Specimens second, int first_hp, int second_hp, int seed) {
    Bout bout = bout_of(SPECIMENS(EMBER, DRIP), second, seed);
    bout_creature(&bout, SEAT_FIRST)->hp = first_hp;
    bout_creature(&bout, SEAT_SECOND)->hp = second_hp;
    for (int round = 1; round <= 100; round++) {
        bout_play(&bout, SEND(round % 2), SEND(round % 2));
    }
    assert_story(bout, "1:enter 2:enter 1:time_up");
    return bout.battle.verdict;
}

TEST(after_a_hundred_rounds_the_larger_share_of_hp_wins) {
    Specimens three = SPECIMENS(EMBER, DRIP, SPRIG);
    assert_int_equal(stalemate(three, 60, 39, 1), VERDICT_FIRST_WON); // 160 of 200 against 239 of 300
    assert_int_equal(stalemate(three, 60, 41, 1), VERDICT_SECOND_WON);
}

TEST(a_coin_settles_equal_shares) {
    int first_won = 0;
    for (int seed = 0; seed < 200; seed++) {
        first_won += stalemate(SPECIMENS(EMBER, DRIP, SPRIG), 60, 40, seed) == VERDICT_FIRST_WON;
    }
    assert_in_range(first_won, 70, 130);
}

TEST(a_coin_settles_both_sides_falling_together) {
    int first_won = 0;
    for (int seed = 0; seed < 200; seed++) {
        Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(EMBER), seed);
        bout_play(&bout, DO(SPECIAL), DO(SPECIAL));
        bout_creature(&bout, SEAT_FIRST)->hp = 2;
        bout_creature(&bout, SEAT_SECOND)->hp = 7;
        bout_play(&bout, DO(ATTACK), DO(ATTACK));
        assert_story(bout, "1:burn 1:faint 2:burn 2:faint");
        assert_in_range(bout.battle.verdict, VERDICT_FIRST_WON, VERDICT_SECOND_WON);
        first_won += bout.battle.verdict == VERDICT_FIRST_WON;
    }
    assert_in_range(first_won, 70, 130);
}

TEST(a_forfeit_loses_at_once_even_after_a_choice) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(DRIP), 1);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, DO(ATTACK)), REFUSAL_NONE);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, DO(FORFEIT)), REFUSAL_NONE);
    assert_true(bout_settle(&bout));
    assert_story(bout, "2:forfeit");
    assert_int_equal(bout.battle.verdict, VERDICT_FIRST_WON);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(FORFEIT)), REFUSAL_OVER);
}

RUN_TESTS(cmocka_unit_test(damage_follows_power_level_attack_and_defense),
          cmocka_unit_test(the_weakest_hit_still_does_one), cmocka_unit_test(the_roll_moves_damage_a_tenth_either_way),
          cmocka_unit_test(an_attack_whose_type_beats_the_targets_does_half_as_much_again),
          cmocka_unit_test(there_are_no_resistances),
          cmocka_unit_test(the_advantage_counts_once_against_either_or_both_of_two_types),
          cmocka_unit_test(the_advantage_goes_by_the_attacks_type_and_not_its_users),
          cmocka_unit_test(a_hit_reports_its_advantage_and_the_guard),
          cmocka_unit_test(the_faster_creature_strikes_first_on_either_side),
          cmocka_unit_test(a_coin_orders_equal_speeds),
          cmocka_unit_test(defending_halves_a_normal_attack_even_of_a_faster_creature),
          cmocka_unit_test(a_guarded_hit_still_does_one),
          cmocka_unit_test(defending_blocks_a_special_and_its_status_but_the_cost_is_paid),
          cmocka_unit_test(a_special_that_a_faster_hit_made_unaffordable_becomes_a_normal_attack),
          cmocka_unit_test(a_switch_comes_first_and_the_newcomer_takes_half_of_a_normal_attack),
          cmocka_unit_test(a_potion_restores_three_tenths_up_to_the_maximum_and_takes_the_turn),
          cmocka_unit_test(a_potion_comes_before_a_faster_attack),
          cmocka_unit_test(holding_back_is_a_normal_attack_that_leaves_one_hp),
          cmocka_unit_test(running_ends_the_battle_before_any_attack),
          cmocka_unit_test(a_throw_comes_first_and_catches_as_often_as_its_odds_say),
          cmocka_unit_test(a_creature_at_no_hp_faints_before_it_acts_and_its_side_is_defeated),
          cmocka_unit_test(the_last_reserve_goes_out_by_itself),
          cmocka_unit_test(replacing_a_fainted_creature_is_a_free_step_that_the_other_side_waits_for),
          cmocka_unit_test(after_a_hundred_rounds_the_larger_share_of_hp_wins),
          cmocka_unit_test(a_coin_settles_equal_shares), cmocka_unit_test(a_coin_settles_both_sides_falling_together),
          cmocka_unit_test(a_forfeit_loses_at_once_even_after_a_choice))
