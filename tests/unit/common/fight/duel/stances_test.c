// Stances in duels: what each does, when it comes to light, and that nothing gives it away before.
#include "tests/support/ring.h"

#include "common/fight/duel/foresight.h"
#include "common/fight/duel/instinct.h"

#define WITH(name, held) ((Choice){.action = ACTION_##name, .stance = STANCE_##held})

// The second fighter, a mage, holds a stance against the first's strike.
static void strike_into(Archetype archetype, Stance stance, Choice choice) {
    square_up(archetype, RACE_ELF);
    first->life = 30;
    ring.duel.parties[SEAT_SECOND].members[0].stance = stance;
    play(choice);
}

TEST(a_brace_leaves_a_quarter_of_a_specials_power_and_stops_its_drain) {
    strike_into(ARCHETYPE_NECROMANCER, STANCE_BRACE, DO(SPECIAL));
    assert_story(ring, "1:special 2:stance 2:damage");
    assert_true(happening_of(&ring.last, SEAT_SECOND, HAPPENED_STANCE)->advantage);
    assert_int_equal(happening_of(&ring.last, SEAT_SECOND, HAPPENED_STANCE)->hp, 60);
    assert_int_equal(second->life, 60 - 10 - 14 / 4);
    assert_int_equal(first->life, 30);
    assert_int_equal(first->energy, 5);
}

TEST(a_press_answers_an_attack_with_thirteen_whatever_the_defense) {
    strike_into(ARCHETYPE_MAGE, STANCE_PRESS, DO(ATTACK));
    assert_story(ring, "1:attack 2:damage 2:stance 1:damage");
    assert_int_equal(happening_of(&ring.last, SEAT_FIRST, HAPPENED_ATTACK)->hp, 30);
    assert_int_equal(second->life, 50);
    assert_int_equal(first->life, 17);
}

TEST(a_wrong_guess_does_nothing_but_comes_to_light) {
    strike_into(ARCHETYPE_MAGE, STANCE_BRACE, DO(ATTACK));
    assert_story(ring, "1:attack 2:stance 2:damage");
    assert_int_equal(second->life, 50);
    strike_into(ARCHETYPE_NECROMANCER, STANCE_PRESS, DO(SPECIAL));
    assert_story(ring, "1:special 2:stance 2:damage 1:drain");
    assert_false(happening_of(&ring.last, SEAT_SECOND, HAPPENED_STANCE)->advantage);
    assert_int_equal(second->life, 36);
    assert_int_equal(first->life, 33);
}

TEST(a_press_can_fell_the_striker_but_the_fallen_do_not_press) {
    for (int life = 10; life <= 11; life++) {
        square_up(ARCHETYPE_MAGE, RACE_ELF);
        play(DO(ATTACK));
        play(WITH(ATTACK, PRESS));
        first->life = 13;
        second->life = life;
        play(DO(ATTACK));
        assert_int_equal(ring.duel.verdict, life == 10 ? VERDICT_FIRST_WON : VERDICT_SECOND_WON);
        assert_int_equal(first->life, life == 10 ? 13 : -1);
    }
}

TEST(a_stance_lasts_for_one_strike) {
    square_up(ARCHETYPE_MAGE, RACE_ELF);
    play(WITH(ATTACK, PRESS));
    assert_story(ring, "1:attack 2:damage");
    play(DO(ATTACK));
    assert_int_equal(second->life, 37);
    play(DO(ATTACK));
    play(DO(ATTACK));
    assert_int_equal(second->life, 27);
}

TEST(the_plainest_choice_comes_first_and_stances_are_only_for_duels) {
    square_up(ARCHETYPE_MAGE, RACE_ELF);
    Choices choices = duel_choices(&ring.duel, SEAT_FIRST);
    assert_int_equal(choices.count, 8);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(choices.list[i].action, i < 3 ? ACTION_ATTACK : ACTION_SPECIAL);
        assert_int_equal(choices.list[i].stance, i % 3);
    }
    check_refused(SEAT_FIRST, DO(PARRY), REFUSAL_NOT_HERE);
    face(monster_of(85, 63), 1, false);
    check_refused(SEAT_FIRST, WITH(ATTACK, BRACE), REFUSAL_NOT_HERE);
}

TEST(forecasts_give_both_outcomes_whatever_the_foe_holds) {
    for (Stance held = 0; held < STANCE_COUNT; held++) {
        square_up(ARCHETYPE_NECROMANCER, RACE_ELF);
        first->life = 30;
        ring.duel.parties[SEAT_SECOND].members[0].stance = held;
        Choices choices = duel_choices(&ring.duel, SEAT_FIRST);
        Forecast attack = duel_forecast(&ring.duel, choices.list[STANCE_PRESS]);
        Forecast special = duel_forecast(&ring.duel, choices.list[STANCE_COUNT + STANCE_BRACE]);
        int figures[] = {attack.damage_least,      attack.loss_if_pressed, attack.answers, special.damage_least,
                         special.damage_if_braced, special.heals,          special.cost,   special.stops};
        assert_memory_equal(figures, ((int[]){10, 13, 13, 24, 13, 3, 5, 12}), sizeof figures);
        second->energy = 4;
        assert_int_equal(duel_forecast(&ring.duel, choices.list[STANCE_BRACE]).stops, 0);
    }
}

TEST(the_computer_mixes_and_never_peeks_and_presses_one_who_must_attack) {
    Duelist own = trainer_of(RACE_ELF, ARCHETYPE_MAGE, 1);
    Duelist foe = own;
    own.fighter.energy = foe.fighter.energy = 5;
    int specials = 0;
    int braces = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Choice choices[STANCE_COUNT];
        for (Stance held = 0; held < STANCE_COUNT; held++) {
            Rng rng = rng_from_seed(seed);
            foe.stance = held;
            choices[held] = instinct_choice(&own, &foe, &rng);
            assert_true(choices[held].action == choices[0].action && choices[held].stance == choices[0].stance);
        }
        specials += choices[0].action == ACTION_SPECIAL;
        braces += choices[0].stance == STANCE_BRACE;
        Duelist spent = foe;
        Rng rng = rng_from_seed(seed);
        spent.fighter.energy = 0;
        assert_int_equal(instinct_choice(&own, &spent, &rng).stance, STANCE_PRESS);
    }
    assert_in_range(specials, 60, 140);
    assert_in_range(braces, 60, 160);
}

RUN_TESTS(cmocka_unit_test(a_brace_leaves_a_quarter_of_a_specials_power_and_stops_its_drain),
          cmocka_unit_test(a_press_answers_an_attack_with_thirteen_whatever_the_defense),
          cmocka_unit_test(a_wrong_guess_does_nothing_but_comes_to_light),
          cmocka_unit_test(a_press_can_fell_the_striker_but_the_fallen_do_not_press),
          cmocka_unit_test(a_stance_lasts_for_one_strike),
          cmocka_unit_test(the_plainest_choice_comes_first_and_stances_are_only_for_duels),
          cmocka_unit_test(forecasts_give_both_outcomes_whatever_the_foe_holds),
          cmocka_unit_test(the_computer_mixes_and_never_peeks_and_presses_one_who_must_attack))
