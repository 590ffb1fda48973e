// The duel routine, strike by strike, between fighters whose values the tests set.
#include "common/fight/duel/duel.h"
#include "tests/support/bout.h"

#include <string.h>

#define AIM(name, at) ((Choice){.action = ACTION_##name, .target = {SEAT_SECOND, (at)}, .is_aimed = true})

static struct {
    Duel duel;
    Happenings last;
} ring;

static Fighter *const first = &ring.duel.parties[SEAT_FIRST].members[0].fighter;
static Fighter *const second = &ring.duel.parties[SEAT_SECOND].members[0].fighter;

static Duelist trainer_of(Race race, Archetype archetype, int dexterity) {
    return duelist_of_fighter((Fighter){.race = race,
                                        .archetype = archetype,
                                        .max_life = 60,
                                        .strength = 20,
                                        .defense = 10,
                                        .dexterity = dexterity,
                                        .energy = 10});
}

static Duelist monster_of(int life, int strength) {
    return duelist_of_monster((Monster){.life = life, .max_life = life, .strength = strength});
}

static void enlist(Duelist own, Duelist foe, int foes) {
    memset(&ring, 0, sizeof ring);
    ring.duel.rng = rng_from_seed(1);
    duel_add_duelist(&ring.duel, SEAT_FIRST, own);
    for (int i = 0; i < foes; i++) {
        duel_add_duelist(&ring.duel, SEAT_SECOND, foe);
    }
}

// An elf, who strikes first, against a mage. Each has 60 life, 20 strength, 10 defense and 10 energy.
static void square_up(Archetype archetype, Race foe) {
    enlist(trainer_of(RACE_ELF, archetype, 31), trainer_of(foe, ARCHETYPE_MAGE, 30), 1);
    duel_begin(&ring.duel, &ring.last);
}

static void face(Duelist monster, int count, bool is_together) {
    enlist(trainer_of(RACE_ELF, ARCHETYPE_MAGE, 1), monster, count);
    ring.duel.is_together = is_together;
    duel_begin(&ring.duel, &ring.last);
}

// For whichever side has the turn.
static void play(Choice choice) {
    ring.last.count = 0;
    assert_int_equal(duel_choose(&ring.duel, ring.duel.striker, choice), REFUSAL_NONE);
    assert_true(duel_step(&ring.duel, &ring.last));
}

static int foe_life(int slot) {
    return duelist_life(&ring.duel.parties[SEAT_SECOND].members[slot]);
}

static void check_refused(SeatId seat, Choice choice, Refusal refusal) {
    unsigned char before[sizeof(Duel)];
    memcpy(before, &ring.duel, sizeof before);
    assert_int_equal(duel_choose(&ring.duel, seat, choice), refusal);
    assert_false(duel_step(&ring.duel, &ring.last));
    assert_memory_equal(&ring.duel, before, sizeof before);
}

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
    face(duelist_of_monster(monster_facing(content_monster(test_content(), STANDARD_MONSTER), &anyone)), 1, false);
    play(DO(ATTACK));
    assert_int_equal(foe_life(0), 65);
    check_refused(SEAT_SECOND, DO(SPECIAL), REFUSAL_NOT_ENOUGH_ENERGY);
    play(DO(ATTACK));
    assert_int_equal(first->life, 7);
    play(DO(SPECIAL));
    assert_int_equal(foe_life(0), 32);
}

TEST(the_verdict_is_one_or_minus_one_from_the_first_side) {
    // Between equals, whoever strikes first wins.
    for (int lead = -1; lead <= 1; lead += 2) {
        enlist(trainer_of(RACE_ELF, ARCHETYPE_MAGE, 5 + lead), trainer_of(RACE_ELF, ARCHETYPE_MAGE, 5), 1);
        assert_int_equal(duel_fight_out(&ring.duel), lead);
        assert_int_equal(first->life, lead == 1 ? 4 : -1); // 23, 23, 10 and 23 a side
        assert_int_equal(second->life, lead == 1 ? -1 : 4);
        assert_int_equal(ring.duel.strikes, 7);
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

TEST(each_special_costs_five_and_armour_blunts_all_but_the_mages_by_a_third_at_most) {
    static const int defenses[] = {10, 20, 22, 200};
    static const int losses[ARCHETYPE_COUNT][4] = {
        [ARCHETYPE_MAGE] = {23, 14, 14, 14},
        [ARCHETYPE_NECROMANCER] = {22, 13, 11, 9},
        [ARCHETYPE_WARRIOR] = {27, 18, 16, 13},
        [ARCHETYPE_RANGER] = {24, 15, 13, 11},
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

TEST(a_warriors_opening_costs_six_defense_for_one_blow) {
    square_up(ARCHETYPE_WARRIOR, RACE_ELF);
    play(DO(SPECIAL));
    assert_story(ring, "1:special 2:damage 1:opening");
    play(DO(ATTACK));
    assert_int_equal(first->life, 44);
    play(DO(ATTACK));
    play(DO(ATTACK));
    assert_int_equal(first->life, 34);
}

TEST(a_rangers_special_moves_by_one_for_three_dexterity_and_by_four_at_most) {
    static const int cases[][2] = {{2, 24}, {3, 25}, {12, 28}, {29, 28}, {-2, 24}, {-3, 23}, {-29, 20}}; // lead, loss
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
    assert_int_equal(second->life, 9);
}

TEST(an_orcs_specials_are_free_from_two_fifths_of_life) {
    square_up(ARCHETYPE_MAGE, RACE_ORC);
    second->life = 35;
    second->energy = 0;
    play(DO(ATTACK));
    check_refused(SEAT_SECOND, DO(SPECIAL), REFUSAL_NOT_ENOUGH_ENERGY);
    play(DO(ATTACK));
    second->defense = 20;
    second->energy = 0;
    play(DO(ATTACK));
    assert_int_equal(second->life, 24);
    assert_story(ring, "1:attack 2:damage 2:fury");
    play(DO(SPECIAL));
    assert_int_equal(second->energy, 0);
    assert_int_equal(first->life, 27);
}

TEST(a_halfling_dodges_29_blows_in_100_and_a_dodged_special_drains_nothing) {
    int dodges = 0;
    for (int seed = 0; seed < 10000; seed++) {
        square_up(ARCHETYPE_NECROMANCER, RACE_HALFLING);
        ring.duel.rng = rng_from_seed((uint64_t)seed);
        first->life = 10;
        play(DO(SPECIAL));
        bool is_dodged = happening_of(&ring.last, SEAT_SECOND, HAPPENED_DODGE) != NULL;
        assert_int_equal(second->life, is_dodged ? 60 : 38);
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
    assert_int_equal(duel_choices(&ring.duel, SEAT_FIRST).count, 3); // attack, auto and forfeit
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
    assert_int_equal(first->life, 55);
    play(DO(ATTACK));
    assert_int_equal(ring.duel.verdict, VERDICT_FIRST_WON);
}

TEST(monsters_together_all_strike_until_the_trainer_falls_and_any_standing_may_be_struck) {
    face(monster_of(20, 15), 3, true);
    assert_int_equal(duel_choices(&ring.duel, SEAT_FIRST).count, 2 * 3 + 2);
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
          cmocka_unit_test(each_special_costs_five_and_armour_blunts_all_but_the_mages_by_a_third_at_most),
          cmocka_unit_test(an_attack_restores_five_energy_up_to_ten),
          cmocka_unit_test(a_necromancer_drains_three_life_up_to_the_maximum),
          cmocka_unit_test(a_warriors_opening_costs_six_defense_for_one_blow),
          cmocka_unit_test(a_rangers_special_moves_by_one_for_three_dexterity_and_by_four_at_most),
          cmocka_unit_test(a_dwarf_left_standing_at_a_third_regains_a_fifth_once),
          cmocka_unit_test(an_orcs_specials_are_free_from_two_fifths_of_life),
          cmocka_unit_test(a_halfling_dodges_29_blows_in_100_and_a_dodged_special_drains_nothing),
          cmocka_unit_test(a_refusal_leaves_the_duel_as_it_was),
          cmocka_unit_test(a_side_may_forfeit_out_of_turn_and_nothing_follows),
          cmocka_unit_test(monsters_in_turn_strike_and_are_struck_one_at_a_time),
          cmocka_unit_test(monsters_together_all_strike_until_the_trainer_falls_and_any_standing_may_be_struck))
