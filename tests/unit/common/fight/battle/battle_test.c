#include "tests/support/bout.h"

static Choices listed(const Bout *bout, SeatId seat) {
    return battle_choices(&bout->battle, specimen_content(), seat, &bout->pack);
}

static const char *menu_of(const Bout *bout, SeatId seat) {
    static char menu[256];
    menu[0] = '\0';
    Choices choices = listed(bout, seat);
    for (int i = 0; i < choices.count; i++) {
        text_append(menu, sizeof menu, "%s%s", i > 0 ? " " : "", words_at(&action_words, (int)choices.list[i].action));
    }
    return menu;
}

TEST(against_a_trainer_the_choices_are_attack_special_defend_item_switch_and_forfeit) {
    Bout bout = bout_of(SPECIMENS(EMBER, DRIP), SPECIMENS(SPRIG), 1);
    bout_creature(&bout, SEAT_FIRST)->hp = 50;
    assert_string_equal(menu_of(&bout, SEAT_FIRST), "attack special defend item switch forfeit");
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, THROW(STAR)), REFUSAL_NOT_HERE);
}

TEST(a_wild_battle_adds_holding_back_lanterns_and_running_and_the_wild_has_no_bag) {
    Bout bout = bout_with_wild(SPECIMENS(EMBER), SPRIG, 1);
    bout.pack = (Pack){.lanterns = {[LANTERN_DEW] = 2}};
    bout_creature(&bout, SEAT_SECOND)->hp = 50;
    assert_string_equal(menu_of(&bout, SEAT_FIRST), "attack special defend hold_back lantern run");
    assert_string_equal(menu_of(&bout, SEAT_SECOND), "attack special defend");
}

TEST(a_listed_lantern_shows_its_odds_against_the_weakened_wild) {
    Bout bout = bout_with_wild(SPECIMENS(EMBER), SPRIG, 1);
    bout_creature(&bout, SEAT_SECOND)->hp = 50;
    Choices choices = listed(&bout, SEAT_FIRST);
    assert_int_equal(choices_find(&choices, THROW(PLAIN))->odds, 127);  // alpha 126.7
    assert_int_equal(choices_find(&choices, THROW(BRIGHT))->odds, 191); // alpha 190
}

TEST(a_throw_needs_the_lantern_and_room_at_the_lodge) {
    Bout bout = bout_with_wild(SPECIMENS(EMBER), SPRIG, 1);
    bout.pack = (Pack){.lanterns = {[LANTERN_DEW] = 1}, .lodge_is_full = true};
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, THROW(PLAIN)), REFUSAL_NO_LANTERN);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, THROW(DEW)), REFUSAL_LODGE_FULL);
}

TEST(a_special_costs_a_tenth_of_maximum_hp_rounded_up) {
    assert_int_equal(special_cost(20, TRAIT_NONE), 2);
    assert_int_equal(special_cost(21, TRAIT_NONE), 3);
    assert_int_equal(special_cost(29, TRAIT_NONE), 3);
}

TEST(a_special_without_more_hp_than_it_costs_is_refused_and_the_player_chooses_again) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    bout_creature(&bout, SEAT_FIRST)->hp = 10;
    bout_creature(&bout, SEAT_SECOND)->hp = 11;
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(SPECIAL)), REFUSAL_NOT_ENOUGH_HP);
    assert_contains(refusal_text(REFUSAL_NOT_ENOUGH_HP), "Too little HP");
    bout_play(&bout, DO(DEFEND), DO(SPECIAL));
    assert_hp(bout, SEAT_SECOND, 1);
}

TEST(defend_cannot_be_chosen_twice_running) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    bout_play(&bout, DO(DEFEND), DO(ATTACK));
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(DEFEND)), REFUSAL_DEFENDED_LAST);
    bout_play(&bout, DO(ATTACK), DO(DEFEND));
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(DEFEND)), REFUSAL_NONE);
}

TEST(each_trainer_has_one_potion_a_battle_and_cannot_waste_it) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, USE(POTION)), REFUSAL_ITEM_NEEDLESS);
    bout_creature(&bout, SEAT_FIRST)->hp = 50;
    bout_creature(&bout, SEAT_SECOND)->hp = 50;
    bout_play(&bout, USE(POTION), DO(DEFEND));
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, USE(POTION)), REFUSAL_ITEM_USED);
    assert_int_equal(bout_choose(&bout, SEAT_SECOND, USE(POTION)), REFUSAL_NONE);
}

TEST(a_switch_needs_a_standing_reserve) {
    Bout bout = bout_of(SPECIMENS(EMBER, DRIP, SPRIG), SPECIMENS(SPRIG), 1);
    bout.battle.parties[SEAT_FIRST].members[1].creature.hp = 0;
    static const int bad_slots[] = {-1, 0, 1, 3, 4};
    for (int i = 0; i < COUNT_OF(bad_slots); i++) {
        assert_int_equal(bout_choose(&bout, SEAT_FIRST, SEND(bad_slots[i])), REFUSAL_BAD_SLOT);
    }
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, SEND(2)), REFUSAL_NONE);
}

TEST(a_choice_is_final_and_nothing_happens_until_both_have_chosen) {
    Bout bout = bout_of(SPECIMENS(EMBER), SPECIMENS(SPRIG), 1);
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(SPECIAL)), REFUSAL_NONE);
    assert_false(bout_settle(&bout));
    assert_story(bout, "");
    assert_hp(bout, SEAT_FIRST, 100);
    assert_string_equal(menu_of(&bout, SEAT_FIRST), "");
    assert_int_equal(bout_choose(&bout, SEAT_FIRST, DO(ATTACK)), REFUSAL_WAITING);
}

RUN_TESTS(cmocka_unit_test(against_a_trainer_the_choices_are_attack_special_defend_item_switch_and_forfeit),
          cmocka_unit_test(a_wild_battle_adds_holding_back_lanterns_and_running_and_the_wild_has_no_bag),
          cmocka_unit_test(a_listed_lantern_shows_its_odds_against_the_weakened_wild),
          cmocka_unit_test(a_throw_needs_the_lantern_and_room_at_the_lodge),
          cmocka_unit_test(a_special_costs_a_tenth_of_maximum_hp_rounded_up),
          cmocka_unit_test(a_special_without_more_hp_than_it_costs_is_refused_and_the_player_chooses_again),
          cmocka_unit_test(defend_cannot_be_chosen_twice_running),
          cmocka_unit_test(each_trainer_has_one_potion_a_battle_and_cannot_waste_it),
          cmocka_unit_test(a_switch_needs_a_standing_reserve),
          cmocka_unit_test(a_choice_is_final_and_nothing_happens_until_both_have_chosen))
