#include "tests/support/kit_bout.h"

static Bout slow_is(Trait trait) {
    return kit_bout((Kit){.trait = trait}, (Kit){0});
}

TEST(eager_adds_half_to_the_first_attack_of_each_stint) {
    Bout bout = slow_is(TRAIT_EAGER);
    kit_play(&bout, DO(DEFEND), DO(ATTACK));
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:attack 1:trait 2:damage");
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_hp(bout, SEAT_SECOND, 75);
    kit_play(&bout, SEND(1), DO(ATTACK));
    kit_play(&bout, SEND(0), DO(ATTACK));
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_hp(bout, SEAT_SECOND, 45);
}

TEST(padded_halves_even_a_special_but_only_on_the_way_in) {
    Bout bout = slow_is(TRAIT_PADDED);
    kit_play(&bout, SEND(1), DO(DEFEND));
    kit_play(&bout, SEND(0), DO(SPECIAL));
    assert_hp(bout, SEAT_FIRST, 90);
    kit_play(&bout, DO(ATTACK), DO(SPECIAL));
    assert_hp(bout, SEAT_FIRST, 70);
}

TEST(banked_regains_a_fifth_on_leaving_twice) {
    Bout bout = slow_is(TRAIT_BANKED);
    Creature *banked = bout_creature(&bout, SEAT_FIRST);
    static const int expected[] = {100, 60, 60, 40}; // leaving unhurt uses nothing up
    for (int i = 0; i < COUNT_OF(expected); i++) {
        banked->hp = i == 0 ? 100 : 40;
        kit_play(&bout, SEND(1), DO(DEFEND));
        assert_int_equal(banked->hp, expected[i]);
        kit_play(&bout, SEND(0), DO(ATTACK));
    }
}

TEST(bristle_hurts_whoever_attacks_it_while_it_defends) {
    Bout bout = slow_is(TRAIT_BRISTLE);
    kit_play(&bout, DO(DEFEND), DO(ATTACK));
    assert_both_hp(bout, 95, 87);
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_both_hp(bout, 85, 77);
    kit_play(&bout, DO(DEFEND), DO(SPECIAL));
    assert_both_hp(bout, 85, 54);
}

TEST(coiled_adds_three_quarters_for_one_round_after_defending) {
    Bout bout = slow_is(TRAIT_COILED);
    kit_play(&bout, DO(DEFEND), DO(ATTACK));
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_hp(bout, SEAT_SECOND, 100 - 35 - 10);
}

TEST(stubborn_survives_one_felling_blow) {
    Bout bout = slow_is(TRAIT_STUBBORN);
    bout_creature(&bout, SEAT_FIRST)->hp = 8;
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:trait 1:attack 2:damage");
    assert_hp(bout, SEAT_FIRST, 1);
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_hp(bout, SEAT_FIRST, 0);
}

TEST(last_light_adds_half_from_a_third_of_its_hp) {
    for (int hp = 33; hp <= 34; hp++) {
        Bout bout = slow_is(TRAIT_LAST_LIGHT);
        bout_creature(&bout, SEAT_FIRST)->hp = hp + 10;
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
        assert_hp(bout, SEAT_SECOND, hp == 33 ? 85 : 90);
    }
}

TEST(heirloom_passes_on_good_glow_and_one_more_if_it_faints) {
    for (int glow = GLOW_LOWEST; glow <= GLOW_HIGHEST; glow++) {
        Bout bout = slow_is(TRAIT_HEIRLOOM);
        bout.battle.parties[SEAT_FIRST].places[0].stint.glow = glow;
        Bout fainting = bout;
        kit_play(&bout, SEND(1), DO(ATTACK));
        assert_int_equal(bout_glow(&bout, SEAT_FIRST), glow > 0 ? glow : 0);
        bout_creature(&fainting, SEAT_FIRST)->hp = 1;
        kit_play(&fainting, DO(ATTACK), DO(ATTACK));
        kit_replace(&fainting, SEAT_FIRST, 1);
        assert_int_equal(bout_glow(&fainting, SEAT_FIRST), glow == GLOW_HIGHEST ? glow : glow > 0 ? glow + 1 : 1);
    }
}

TEST(thrifty_halves_the_cost_of_a_special_which_is_never_free) {
    Bout bout = slow_is(TRAIT_THRIFTY);
    bout_creature(&bout, SEAT_FIRST)->hp = 6;
    kit_play(&bout, DO(SPECIAL), DO(DEFEND));
    assert_hp(bout, SEAT_FIRST, 1);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(SPECIAL)), REFUSAL_NOT_ENOUGH_HP);
    assert_int_equal(special_cost(13, TRAIT_THRIFTY), 1);
}

TEST(grudge_gains_glow_from_a_special_that_hits) {
    Bout bout = slow_is(TRAIT_GRUDGE);
    kit_play(&bout, DO(DEFEND), DO(SPECIAL));
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_int_equal(bout_glow(&bout, SEAT_FIRST), 0);
    kit_play(&bout, DO(ATTACK), DO(SPECIAL));
    assert_int_equal(bout_glow(&bout, SEAT_FIRST), 1);
}

RUN_TESTS(cmocka_unit_test(eager_adds_half_to_the_first_attack_of_each_stint),
          cmocka_unit_test(padded_halves_even_a_special_but_only_on_the_way_in),
          cmocka_unit_test(banked_regains_a_fifth_on_leaving_twice),
          cmocka_unit_test(bristle_hurts_whoever_attacks_it_while_it_defends),
          cmocka_unit_test(coiled_adds_three_quarters_for_one_round_after_defending),
          cmocka_unit_test(stubborn_survives_one_felling_blow),
          cmocka_unit_test(last_light_adds_half_from_a_third_of_its_hp),
          cmocka_unit_test(heirloom_passes_on_good_glow_and_one_more_if_it_faints),
          cmocka_unit_test(thrifty_halves_the_cost_of_a_special_which_is_never_free),
          cmocka_unit_test(grudge_gains_glow_from_a_special_that_hits))
