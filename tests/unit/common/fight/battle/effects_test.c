#include "tests/support/kit_bout.h"

static Bout slow_has(Effect effect) {
    return kit_bout((Kit){.effect = effect}, (Kit){0});
}

TEST(each_step_of_glow_is_a_fifth_and_it_clears_on_leaving) {
    for (int glow = GLOW_LOWEST; glow <= GLOW_HIGHEST; glow++) {
        Bout bout = slow_has(EFFECT_NONE);
        bout.battle.parties[SEAT_FIRST].places[0].stint.glow = glow;
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
        assert_both_hp(bout, 90, 90 - 2 * glow);
        kit_play(&bout, SEND(1), DO(DEFEND));
        assert_int_equal(bout_glow(&bout, SEAT_FIRST), 0);
    }
}

TEST(switching_in_halves_a_normal_attack_but_not_a_special) {
    Bout bout = slow_has(EFFECT_NONE);
    kit_play(&bout, DO(ATTACK), SEND(1));
    assert_hp(bout, SEAT_SECOND, 95);
    assert_true(happening_of(&bout.last, SEAT_SECOND, HAPPENED_DAMAGE)->is_glancing);
    kit_play(&bout, DO(SPECIAL), SEND(2));
    assert_hp(bout, SEAT_SECOND, 80);
}

TEST(a_dart_strikes_first_and_is_told_only_when_that_mattered) {
    Bout bout = slow_has(EFFECT_DART);
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "1:effect 1:attack 2:damage 2:attack 1:damage");
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:special 2:damage");
    bout = kit_bout((Kit){.effect = EFFECT_DART}, (Kit){.effect = EFFECT_DART});
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "2:attack 1:damage 1:attack 2:damage");
}

TEST(a_heave_strikes_last) {
    Bout bout = kit_bout((Kit){0}, (Kit){.effect = EFFECT_HEAVE});
    kit_play(&bout, DO(ATTACK), DO(SPECIAL));
    assert_story(bout, "1:attack 2:damage 2:effect 2:special 1:damage");
}

TEST(pry_waylay_and_retort_each_punish_one_move) {
    const struct {
        Effect effect;
        Choice foes;
        int foe_hp; // from 50
    } cases[] = {
        {EFFECT_PRY, DO(DEFEND), 35},     {EFFECT_PRY, DO(ATTACK), 40},     {EFFECT_PRY, SEND(1), 95},
        {EFFECT_WAYLAY, SEND(1), 80},     {EFFECT_WAYLAY, USE(POTION), 60}, {EFFECT_WAYLAY, DO(DEFEND), 45},
        {EFFECT_RETORT, DO(SPECIAL), 22}, {EFFECT_RETORT, DO(ATTACK), 40},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Bout bout = slow_has(cases[i].effect);
        bout_creature(&bout, SEAT_SECOND)->hp = 50;
        kit_play(&bout, DO(ATTACK), cases[i].foes);
        assert_hp(bout, SEAT_SECOND, cases[i].foe_hp);
    }
}

TEST(a_sip_regains_half_of_what_it_really_took) {
    Bout bout = slow_has(EFFECT_SIP);
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_both_hp(bout, 95, 90);
    bout_creature(&bout, SEAT_SECOND)->hp = 2;
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_both_hp(bout, 86, 0);
}

TEST(a_slip_swaps_after_both_have_struck) {
    Bout bout = kit_bout((Kit){0}, (Kit){.effect = EFFECT_SLIP});
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, SLIP(1)), REFUSAL_CANNOT_SLIP);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, SLIP(0)), REFUSAL_BAD_SLOT);
    kit_play(&bout, DO(ATTACK), SLIP(2));
    assert_story(bout, "2:attack 1:damage 1:attack 2:damage 2:effect 2:enter");
    assert_int_equal(bout.battle.parties[SEAT_SECOND].places[0].active, 2);
    assert_both_hp(bout, 90, 100);
}

TEST(a_slip_fails_if_its_user_does_not_hit_or_is_tethered) {
    Bout bout = kit_bout((Kit){.effect = EFFECT_TETHER}, (Kit){.effect = EFFECT_SLIP});
    bout.battle.parties[SEAT_SECOND].members[0].status_rounds[STATUS_PARALYSIS] = 1;
    kit_play(&bout, DO(ATTACK), SLIP(1));
    kit_play(&bout, DO(SPECIAL), SLIP(1));
    assert_int_equal(bout.battle.parties[SEAT_SECOND].places[0].active, 0);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, SLIP(1)), REFUSAL_TETHERED);
}

TEST(stoke_and_soot_move_glow_after_the_hit_and_within_its_bounds) {
    Bout bout = slow_has(EFFECT_STOKE);
    for (int round = 0; round < 5; round++) {
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
    }
    assert_hp(bout, SEAT_SECOND, 100 - 10 - 12 - 14 - 16 - 16);
    bout = slow_has(EFFECT_SOOT);
    for (int round = 0; round < 4; round++) {
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
    }
    assert_hp(bout, SEAT_FIRST, 100 - 10 - 8 - 6 - 6);
    assert_null(happening_of(&bout.last, SEAT_SECOND, HAPPENED_GLOW));
}

TEST(a_fuse_bursts_two_rounds_later_on_whoever_is_out) {
    Bout bout = slow_has(EFFECT_FUSE);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    kit_play(&bout, DO(SPECIAL), DO(ATTACK)); // which does not light it afresh
    assert_hp(bout, SEAT_SECOND, 60);
    kit_play(&bout, DO(DEFEND), SEND(1));
    assert_hp(bout, SEAT_SECOND, 70);
    assert_int_equal(happening_of(&bout.last, SEAT_SECOND, HAPPENED_DAMAGE)->effect, EFFECT_FUSE);
    kit_play(&bout, USE(POTION), DO(DEFEND));
    assert_story(bout, "1:item 2:defend");
}

TEST(defending_puts_a_fuse_out) {
    Bout bout = slow_has(EFFECT_FUSE);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    kit_play(&bout, DO(DEFEND), DO(ATTACK));
    kit_play(&bout, USE(POTION), DO(DEFEND));
    assert_story(bout, "1:item 2:defend 2:effect_end");
    assert_hp(bout, SEAT_SECOND, 80);
}

TEST(an_awning_halves_one_hit_and_stays_for_a_reserve) {
    Bout bout = slow_has(EFFECT_AWNING);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    kit_play(&bout, SEND(1), DO(SPECIAL));
    assert_hp(bout, SEAT_FIRST, 90);
    kit_play(&bout, DO(ATTACK), DO(SPECIAL));
    assert_hp(bout, SEAT_FIRST, 70);
}

TEST(share_heals_the_most_hurt_reserve_that_stands) {
    Bout bout = slow_has(EFFECT_SHARE);
    BattleCreature *members = bout.battle.parties[SEAT_FIRST].members;
    members[1].creature.hp = 70;
    members[2].creature.hp = 60;
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_int_equal(members[2].creature.hp, 80);
    members[2].creature.hp = 0;
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_int_equal(members[1].creature.hp, 90);
    assert_int_equal(members[2].creature.hp, 0);
}

static void check_binds_for_two_rounds(Effect effect, Choice choice, Refusal refusal) {
    Bout bout = slow_has(effect);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    for (int round = 0; round < 2; round++) {
        assert_int_equal(bout_choose(&bout, SEAT_SECOND, choice), refusal);
        kit_play(&bout, DO(ATTACK), DO(ATTACK));
    }
    assert_int_equal(happening_of(&bout.last, SEAT_SECOND, HAPPENED_EFFECT_END)->effect, effect);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, choice), REFUSAL_NONE);
}

TEST(tether_and_hush_each_forbid_one_choice_for_two_rounds) {
    check_binds_for_two_rounds(EFFECT_TETHER, SEND(1), REFUSAL_TETHERED);
    check_binds_for_two_rounds(EFFECT_HUSH, DO(SPECIAL), REFUSAL_HUSHED);
}

TEST(a_tethered_creature_that_faints_is_replaced) {
    Bout bout = slow_has(EFFECT_TETHER);
    bout_creature(&bout, SEAT_SECOND)->hp = 25;
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    kit_play(&bout, DO(ATTACK), DO(ATTACK));
    kit_replace(&bout, SEAT_SECOND, 1);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, SEND(2)), REFUSAL_NONE);
}

TEST(snuff_drops_any_glow_to_the_lowest) {
    Bout bout = slow_has(EFFECT_SNUFF);
    bout.battle.parties[SEAT_SECOND].places[0].stint.glow = 3;
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_int_equal(bout_glow(&bout, SEAT_SECOND), -2);
}

TEST(flare_gains_two_glow_and_then_spends_it) {
    Bout bout = slow_has(EFFECT_FLARE);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_int_equal(bout_glow(&bout, SEAT_FIRST), 2);
    kit_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_hp(bout, SEAT_SECOND, 100 - 20 - 42); // 20 * 1.4 * 1.5
    assert_int_equal(bout_glow(&bout, SEAT_FIRST), 0);
}

TEST(a_blocked_special_has_no_effect) {
    for (Effect effect = EFFECT_HEAVE; effect < EFFECT_COUNT; effect++) {
        Bout bout = slow_has(effect);
        bout.battle.parties[SEAT_FIRST].members[1].creature.hp = 50;
        kit_play(&bout, DO(SPECIAL), DO(DEFEND));
        assert_story(bout, "2:defend 1:special 2:block");
    }
}

TEST(every_description_fits_its_line) {
    for (Effect effect = EFFECT_NONE + 1; effect < EFFECT_COUNT; effect++) {
        assert_in_range(text_columns(effect_text(effect)->description), 1, KIT_DESCRIPTION_COLUMNS);
    }
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        assert_in_range(text_columns(trait_text(trait)->description), 1, KIT_DESCRIPTION_COLUMNS);
    }
    for (Temper temper = 0; temper < TEMPER_COUNT; temper++) {
        assert_in_range(text_columns(temper_text(temper)->description), 1, KIT_DESCRIPTION_COLUMNS);
    }
}

RUN_TESTS(cmocka_unit_test(each_step_of_glow_is_a_fifth_and_it_clears_on_leaving),
          cmocka_unit_test(switching_in_halves_a_normal_attack_but_not_a_special),
          cmocka_unit_test(a_dart_strikes_first_and_is_told_only_when_that_mattered),
          cmocka_unit_test(a_heave_strikes_last), cmocka_unit_test(pry_waylay_and_retort_each_punish_one_move),
          cmocka_unit_test(a_sip_regains_half_of_what_it_really_took),
          cmocka_unit_test(a_slip_swaps_after_both_have_struck),
          cmocka_unit_test(a_slip_fails_if_its_user_does_not_hit_or_is_tethered),
          cmocka_unit_test(stoke_and_soot_move_glow_after_the_hit_and_within_its_bounds),
          cmocka_unit_test(a_fuse_bursts_two_rounds_later_on_whoever_is_out),
          cmocka_unit_test(defending_puts_a_fuse_out),
          cmocka_unit_test(an_awning_halves_one_hit_and_stays_for_a_reserve),
          cmocka_unit_test(share_heals_the_most_hurt_reserve_that_stands),
          cmocka_unit_test(tether_and_hush_each_forbid_one_choice_for_two_rounds),
          cmocka_unit_test(a_tethered_creature_that_faints_is_replaced),
          cmocka_unit_test(snuff_drops_any_glow_to_the_lowest),
          cmocka_unit_test(flare_gains_two_glow_and_then_spends_it), cmocka_unit_test(a_blocked_special_has_no_effect),
          cmocka_unit_test(every_description_fits_its_line))
