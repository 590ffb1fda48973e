// The duel routine, strike by strike, between fighters whose values the tests set.
#include "tests/support/ring.h"

TEST(a_trainer_loses_attack_minus_defense_and_at_least_one) {
    static const int cases[][2] = {{1, 19}, {18, 2}, {19, 1}, {20, 1}, {21, 1}, {200, 1}}; // defense, loss
    for (int i = 0; i < COUNT_OF(cases); i++) {
        square_up(ARCHETYPE_MAGE, RACE_ELF);
        second->defense = cases[i][0];
        play(DO(ATTACK));
        assert_int_equal(second->life, 60 - cases[i][1]);
    }
}

TEST(life_of_zero_or_less_becomes_minus_one_and_ends_the_duel) {
    for (int left = -2; left <= 1; left++) {
        square_up(ARCHETYPE_MAGE, RACE_ELF);
        second->life = 10 + left;
        play(DO(ATTACK));
        assert_int_equal(second->life, left == 1 ? 1 : -1);
        assert_int_equal(ring.duel.verdict, left == 1 ? VERDICT_OPEN : VERDICT_FIRST_WON);
        face(monster_of(20 + left, 1), 1, false);
        play(DO(ATTACK));
        assert_int_equal(foe_life(0), left == 1 ? 1 : -1);
        assert_int_equal(ring.duel.verdict, left == 1 ? VERDICT_OPEN : VERDICT_FIRST_WON);
    }
}

TEST(the_standard_monster_loses_the_whole_attack_from_85_and_strikes_with_63) {
    Fighter anyone = {.max_life = 30, .strength = 3, .defense = 4};
    const MonsterPart part = {0};
    face(duelist_of_monster(monster_facing(content_monster(test_content(), STANDARD_MONSTER), &part, &anyone), &part),
         1, false);
    play(DO(ATTACK));
    assert_int_equal(foe_life(0), 65);
    check_refused(SEAT_SECOND, DO(SPECIAL), REFUSAL_NOT_ENOUGH_ENERGY);
    play(DO(ATTACK));
    assert_int_equal(first->life, 7);
    play(DO(SPECIAL));
    assert_int_equal(foe_life(0), 25);
}

TEST(the_verdict_is_one_or_minus_one_from_the_first_side) {
    for (int lead = -1; lead <= 1; lead += 2) {
        enlist(trainer_of(RACE_ELF, ARCHETYPE_MAGE, 5), trainer_of(RACE_ELF, ARCHETYPE_MAGE, 5), 1);
        (lead == 1 ? first : second)->strength = 70;
        assert_int_equal(duel_fight_out(&ring.duel), lead);
        assert_int_equal((lead == 1 ? second : first)->life, -1);
        assert_in_range((lead == 1 ? first : second)->life, 35, 60);
    }
}

static int first_strikes_in_200(Duelist own, Duelist foe) {
    int count = 0;
    for (int seed = 0; seed < 200; seed++) {
        enlist(own, foe, 1);
        ring.duel.rng = rng_from_seed((uint64_t)seed);
        duel_begin(&ring.duel, &ring.last);
        count += ring.duel.striker == SEAT_FIRST;
    }
    return count;
}

TEST(higher_dexterity_strikes_first_a_tie_is_tossed_and_monsters_come_last) {
    Duelist slow = trainer_of(RACE_ELF, ARCHETYPE_MAGE, 1);
    Duelist quick = trainer_of(RACE_ELF, ARCHETYPE_MAGE, 2);
    assert_int_equal(first_strikes_in_200(quick, slow), 200);
    assert_int_equal(first_strikes_in_200(slow, quick), 0);
    assert_in_range(first_strikes_in_200(slow, slow), 75, 125);
    assert_int_equal(first_strikes_in_200(slow, monster_of(85, 63)), 200);
    assert_int_equal(first_strikes_in_200(monster_of(85, 63), slow), 0);
}

TEST(each_special_costs_five_and_armour_blunts_all_but_the_mages_by_a_quarter_at_most) {
    static const int defenses[] = {10, 20, 22, 200};
    static const int losses[ARCHETYPE_COUNT][4] = {
        [ARCHETYPE_MAGE] = {25, 16, 16, 16},
        [ARCHETYPE_NECROMANCER] = {24, 15, 13, 12},
        [ARCHETYPE_WARRIOR] = {28, 19, 17, 15},
        [ARCHETYPE_RANGER] = {26, 17, 15, 13},
    };
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; archetype++) {
        for (int i = 0; i < COUNT_OF(defenses); i++) {
            square_up(archetype, RACE_ELF);
            second->defense = defenses[i];
            first->energy = 5;
            play(DO(SPECIAL));
            assert_int_equal(second->life, 60 - losses[archetype][i]);
            assert_int_equal(first->energy, 0);
        }
    }
}

TEST(an_attack_restores_five_energy_up_to_ten) {
    square_up(ARCHETYPE_MAGE, RACE_ELF);
    first->energy = 4;
    second->energy = 6;
    play(DO(ATTACK));
    play(DO(ATTACK));
    assert_int_equal(first->energy, 9);
    assert_int_equal(second->energy, 10);
}

TEST(a_necromancer_drains_three_life_up_to_the_maximum) {
    static const int cases[][2] = {{10, 13}, {58, 60}, {60, 60}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        square_up(ARCHETYPE_NECROMANCER, RACE_ELF);
        first->life = cases[i][0];
        play(DO(SPECIAL));
        assert_int_equal(first->life, cases[i][1]);
        assert_story(ring, cases[i][0] < 60 ? "1:special 2:damage 1:drain" : "1:special 2:damage");
    }
}

TEST(a_warriors_opening_costs_three_defense_for_one_blow) {
    square_up(ARCHETYPE_WARRIOR, RACE_ELF);
    play(DO(SPECIAL));
    assert_story(ring, "1:special 2:damage 1:opening");
    play(DO(ATTACK));
    assert_int_equal(first->life, 47);
    play(DO(ATTACK));
    play(DO(ATTACK));
    assert_int_equal(first->life, 37);
}

TEST(a_rangers_special_moves_by_one_for_three_dexterity_and_by_four_at_most) {
    static const int cases[][2] = {{2, 26}, {3, 27}, {12, 30}, {29, 30}, {-2, 26}, {-3, 25}, {-29, 22}}; // lead, loss
    for (int i = 0; i < COUNT_OF(cases); i++) {
        square_up(ARCHETYPE_RANGER, RACE_ELF);
        first->dexterity = 30 + cases[i][0];
        play(DO(SPECIAL));
        assert_int_equal(second->life, 60 - cases[i][1]);
    }
}

TEST(a_dwarf_left_standing_at_a_third_regains_a_fifth_once) {
    static const int cases[][2] = {{31, 21}, {10, -1}, {30, 32}}; // before and after a loss of 10
    for (int i = 0; i < COUNT_OF(cases); i++) {
        square_up(ARCHETYPE_MAGE, RACE_DWARF);
        second->life = cases[i][0];
        play(DO(ATTACK));
        assert_int_equal(second->life, cases[i][1]);
    }
    assert_story(ring, "1:attack 2:damage 2:rally");
    assert_int_equal(happening_of(&ring.last, SEAT_SECOND, HAPPENED_DAMAGE)->hp, 20);
    play(DO(ATTACK));
    play(DO(SPECIAL));
    assert_int_equal(second->life, 7);
}

TEST(an_orcs_specials_are_free_from_a_third_of_life) {
    square_up(ARCHETYPE_MAGE, RACE_ORC);
    second->life = 31;
    second->energy = 0;
    play(DO(ATTACK));
    check_refused(SEAT_SECOND, DO(SPECIAL), REFUSAL_NOT_ENOUGH_ENERGY);
    play(DO(ATTACK));
    second->defense = 20;
    second->energy = 0;
    play(DO(ATTACK));
    assert_int_equal(second->life, 20);
    assert_story(ring, "1:attack 2:damage 2:fury");
    play(DO(SPECIAL));
    assert_int_equal(second->energy, 0);
    assert_int_equal(first->life, 25);
}

TEST(a_halfling_dodges_29_blows_in_100_and_a_dodged_special_drains_nothing) {
    int dodges = 0;
    for (int seed = 0; seed < 10000; seed++) {
        square_up(ARCHETYPE_NECROMANCER, RACE_HALFLING);
        ring.duel.rng = rng_from_seed((uint64_t)seed);
        first->life = 10;
        play(DO(SPECIAL));
        bool is_dodged = happening_of(&ring.last, SEAT_SECOND, HAPPENED_DODGE) != NULL;
        assert_int_equal(second->life, is_dodged ? 60 : 36);
        assert_int_equal(first->life, is_dodged ? 10 : 13);
        assert_int_equal(first->energy, 5);
        dodges += is_dodged;
    }
    assert_in_range(dodges, 2750, 3050);
}

TEST(a_refusal_leaves_the_duel_as_it_was) {
    square_up(ARCHETYPE_MAGE, RACE_HALFLING);
    first->energy = 4;
    check_refused(SEAT_FIRST, DO(SPECIAL), REFUSAL_NOT_ENOUGH_ENERGY);
    check_refused(SEAT_FIRST, DO(RUN), REFUSAL_NOT_HERE);
    check_refused(SEAT_SECOND, DO(ATTACK), REFUSAL_WAITING);
    check_refused(SEAT_SECOND, DO(AUTO), REFUSAL_WAITING);
    assert_int_equal(duel_choices(&ring.duel, SEAT_FIRST).count, STANCE_COUNT + 2); // attacks, auto and forfeit
    assert_int_equal(duel_choices(&ring.duel, SEAT_SECOND).count, 0);
    static const int absent[] = {-1, 1, MONSTER_GROUP_MAX, INT32_MAX};
    for (int i = 0; i < COUNT_OF(absent); i++) {
        check_refused(SEAT_FIRST, AIM(ATTACK, absent[i]), REFUSAL_TARGET_FALLEN);
    }
}

TEST(a_side_may_forfeit_out_of_turn_and_nothing_follows) {
    square_up(ARCHETYPE_MAGE, RACE_ELF);
    assert_int_equal(duel_choose(&ring.duel, SEAT_SECOND, DO(FORFEIT)), REFUSAL_NONE);
    assert_true(duel_step(&ring.duel, &ring.last));
    assert_int_equal(ring.duel.verdict, VERDICT_FIRST_WON);
    check_refused(SEAT_FIRST, DO(ATTACK), REFUSAL_OVER);
    check_refused(SEAT_FIRST, DO(FORFEIT), REFUSAL_OVER);
}

TEST(monsters_in_turn_strike_and_are_struck_one_at_a_time) {
    face(monster_of(20, 15), 2, false);
    assert_story(ring, "2:enter 1:enter");
    check_refused(SEAT_FIRST, AIM(ATTACK, 1), REFUSAL_TARGET_FALLEN);
    play(DO(ATTACK));
    assert_story(ring, "1:attack 2:damage 2:faint 2:enter");
    play(DO(ATTACK));
    assert_story(ring, ""); // it spends the round arriving
    play(DO(ATTACK));
    assert_int_equal(ring.duel.verdict, VERDICT_FIRST_WON);
}

TEST(monsters_together_all_strike_until_the_trainer_falls_and_any_standing_may_be_struck) {
    face(monster_of(20, 15), 3, true);
    assert_int_equal(duel_choices(&ring.duel, SEAT_FIRST).count, 3 * 3 + 2);
    play(AIM(ATTACK, 2));
    assert_memory_equal(((int[]){foe_life(0), foe_life(1), foe_life(2)}), ((int[]){20, 20, -1}), 3 * sizeof(int));
    play(DO(ATTACK));
    assert_int_equal(first->life, 50);
    check_refused(SEAT_FIRST, AIM(SPECIAL, 2), REFUSAL_TARGET_FALLEN);
    first->strength = first->life = 1;
    play(DO(ATTACK));
    assert_int_equal(foe_life(0), 19);
    play(DO(ATTACK));
    assert_story(ring, "2:attack 1:damage 1:faint");
    assert_int_equal(ring.duel.verdict, VERDICT_SECOND_WON);
}

RUN_TESTS(cmocka_unit_test(a_trainer_loses_attack_minus_defense_and_at_least_one),
          cmocka_unit_test(life_of_zero_or_less_becomes_minus_one_and_ends_the_duel),
          cmocka_unit_test(the_standard_monster_loses_the_whole_attack_from_85_and_strikes_with_63),
          cmocka_unit_test(the_verdict_is_one_or_minus_one_from_the_first_side),
          cmocka_unit_test(higher_dexterity_strikes_first_a_tie_is_tossed_and_monsters_come_last),
          cmocka_unit_test(each_special_costs_five_and_armour_blunts_all_but_the_mages_by_a_quarter_at_most),
          cmocka_unit_test(an_attack_restores_five_energy_up_to_ten),
          cmocka_unit_test(a_necromancer_drains_three_life_up_to_the_maximum),
          cmocka_unit_test(a_warriors_opening_costs_three_defense_for_one_blow),
          cmocka_unit_test(a_rangers_special_moves_by_one_for_three_dexterity_and_by_four_at_most),
          cmocka_unit_test(a_dwarf_left_standing_at_a_third_regains_a_fifth_once),
          cmocka_unit_test(an_orcs_specials_are_free_from_a_third_of_life),
          cmocka_unit_test(a_halfling_dodges_29_blows_in_100_and_a_dodged_special_drains_nothing),
          cmocka_unit_test(a_refusal_leaves_the_duel_as_it_was),
          cmocka_unit_test(a_side_may_forfeit_out_of_turn_and_nothing_follows),
          cmocka_unit_test(monsters_in_turn_strike_and_are_struck_one_at_a_time),
          cmocka_unit_test(monsters_together_all_strike_until_the_trainer_falls_and_any_standing_may_be_struck))
