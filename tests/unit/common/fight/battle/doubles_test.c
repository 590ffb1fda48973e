// The rules of double battles, with exact numbers. The first team leads with a slow PLODDER and a SPRIG, and the second
// with a fast EMBER and a DRIP. Nobody can be given a status, and every roll is even.
#include "tests/support/kit_bout.h"

#define AT(name, place) ((Choice){.action = ACTION_##name, .target_place = (place)})
#define NO_KIT ((Kit){0})

enum { ALONE, FRIENDS };

static Bout bout;

static BattleCreature *in_place(int place) {
    return CREATURE_AT(&bout.battle, spot_at(place));
}

static int slot_in(int place) {
    return PLACE_AT(&bout.battle, spot_at(place))->active;
}

// With FRIENDS, the first team has two seats. Its slots are then PLODDER, DRIP | SPRIG, DRIP.
static void set_up(int seating, Kit plodder, Kit ember) {
    kit_bout(plodder, ember);
    Specimens first =
        seating == FRIENDS ? SPECIMENS(PLODDER, DRIP, SPRIG, DRIP) : SPECIMENS(PLODDER, SPRIG, DRIP, DRIP);
    bout = bout_of(first, SPECIMENS(EMBER, DRIP, DRIP, DRIP), 1);
    bout.battle.is_double = true;
    bout.battle.parties[TEAM_FIRST].friends_from = seating == FRIENDS ? FRIENDS_SHARE : 0;
    battle_begin(&bout.battle, &bout.last);
    for (int i = 0; i < TEAM_COUNT * PARTY_MAX; i++) {
        for (Status status = 0; status < STATUS_COUNT; status++) {
            bout.battle.parties[i / PARTY_MAX].members[i % PARTY_MAX].has_had[status] = true;
        }
    }
}

static Refusal choose(int place, Choice choice) {
    choice.actor_place = place;
    return bout_choose(&bout, battle_seat_at(&bout.battle, spot_at(place)), choice);
}

static void settle_evenly(void) {
    bout.last.count = 0;
    battle_play_step(&bout.battle, specimen_content(), (Dice){.rolls = {100, 100, 100, 100}}, &bout.last);
}

// A place in which nobody stands is passed over.
static void play(Choice one, Choice two, Choice three, Choice four) {
    const Choice choices[] = {one, two, three, four};
    for (int place = 1; place <= PLACES_MAX; place++) {
        if (in_place(place)->creature.hp > 0) {
            assert_int_equal(choose(place, choices[place - 1]), REFUSAL_NONE);
        }
    }
    settle_evenly();
}

// Each happening of that kind, as "actor>target" by place.
static const char *told(HappeningKind kind) {
    static char text[64];
    text[0] = '\0';
    for (const Happening *each = bout.last.list; each < bout.last.list + bout.last.count; each++) {
        if (each->kind == kind) {
            text_append(text, sizeof text, "%s%d>%d", text[0] ? " " : "", each->actor_place, each->target_place);
        }
    }
    return text;
}

static void set_hp(TeamId team, int slot, int hp) {
    bout.battle.parties[team].members[slot].creature.hp = hp;
}

#define assert_place_hp(place, expected) assert_int_equal(in_place(place)->creature.hp, expected)

TEST(four_strike_in_order_of_speed_and_each_hits_its_own_target) {
    set_up(ALONE, NO_KIT, NO_KIT);
    play(AT(ATTACK, 3), AT(ATTACK, 4), AT(ATTACK, 2), AT(SPECIAL, 1));
    assert_string_equal(told(HAPPENED_DAMAGE), "3>2 4>1 2>4 1>3");
    assert_place_hp(1, 80);
    assert_place_hp(2, 85); // fire beats plant
    assert_place_hp(3, 90);
    assert_place_hp(4, 75); // plant beats water, and it paid for its special
    set_up(ALONE, (Kit){.effect = EFFECT_DART}, (Kit){.effect = EFFECT_HEAVE});
    play(DO(ATTACK), DO(ATTACK), DO(SPECIAL), DO(ATTACK));
    assert_string_equal(told(HAPPENED_DAMAGE), "1>3 4>1 2>3 3>1");
}

TEST(at_equal_speeds_each_of_four_is_as_likely_to_strike_first) {
    int firsts[PLACES_MAX + 1] = {0};
    for (int seed = 0; seed < 2000; seed++) {
        bout = bout_of(SPECIMENS(DRIP, DRIP), SPECIMENS(DRIP, DRIP), seed);
        bout.battle.is_double = true;
        battle_begin(&bout.battle, &bout.last);
        for (int place = 1; place <= PLACES_MAX; place++) {
            choose(place, DO(ATTACK));
        }
        assert_true(bout_settle(&bout));
        firsts[bout.last.list[0].actor_place]++;
    }
    for (int place = 1; place <= PLACES_MAX; place++) {
        assert_in_range(firsts[place], 440, 560);
    }
}

TEST(a_strike_whose_target_has_fallen_goes_to_the_other_foe_who_may_be_defending) {
    set_up(ALONE, NO_KIT, NO_KIT);
    set_hp(TEAM_SECOND, 0, 1);
    play(AT(ATTACK, 3), AT(ATTACK, 3), AT(ATTACK, 1), DO(DEFEND));
    assert_string_equal(told(HAPPENED_DAMAGE), "3>1 2>3 1>4");
    assert_place_hp(4, 95);
}

TEST(a_status_goes_to_the_target_alone) {
    set_up(ALONE, NO_KIT, NO_KIT);
    in_place(1)->has_had[STATUS_BURN] = in_place(2)->has_had[STATUS_BURN] = false;
    play(DO(ATTACK), DO(ATTACK), AT(SPECIAL, 2), DO(DEFEND));
    play(DO(ATTACK), DO(ATTACK), DO(DEFEND), DO(ATTACK));
    assert_string_equal(told(HAPPENED_BURN), "2>2");
}

TEST(one_seat_chooses_for_each_place_in_turn_and_cannot_use_a_thing_twice) {
    set_up(ALONE, NO_KIT, NO_KIT);
    assert_int_equal(choose(2, DO(ATTACK)), REFUSAL_WRONG_PLACE);
    assert_int_equal(choose(1, AT(ATTACK, 2)), REFUSAL_NOT_A_FOE);
    assert_int_equal(choose(1, SEND(1)), REFUSAL_BAD_SLOT);
    assert_int_equal(choose(1, SEND(2)), REFUSAL_NONE);
    assert_int_equal(choose(2, SEND(2)), REFUSAL_CLAIMED);
    assert_int_equal(choose(2, SEND(3)), REFUSAL_NONE);
    assert_int_equal(choose(2, DO(ATTACK)), REFUSAL_WAITING);
    set_hp(TEAM_SECOND, 0, 50);
    set_hp(TEAM_SECOND, 1, 50);
    assert_int_equal(choose(3, USE(POTION)), REFUSAL_NONE);
    assert_false(bout_settle(&bout));
    assert_int_equal(choose(4, USE(POTION)), REFUSAL_CLAIMED);
}

TEST(friends_have_a_bag_each_and_switch_only_to_their_own) {
    set_up(FRIENDS, NO_KIT, NO_KIT);
    set_hp(TEAM_FIRST, 0, 20);
    set_hp(TEAM_FIRST, 2, 20);
    assert_int_equal(choose(2, SEND(1)), REFUSAL_FRIENDS_RESERVE);
    play(USE(POTION), DO(ATTACK), DO(DEFEND), DO(DEFEND));
    assert_int_equal(choose(1, USE(POTION)), REFUSAL_ITEM_USED);
    play(SEND(1), USE(POTION), SEND(2), SEND(3));
    assert_place_hp(2, 50);
    assert_int_equal(slot_in(1), 1);
}

TEST(a_seat_picks_a_replacement_only_when_it_has_more_reserves_than_gaps) {
    set_up(ALONE, NO_KIT, NO_KIT);
    set_hp(TEAM_FIRST, 1, 1);
    play(DO(ATTACK), DO(ATTACK), AT(ATTACK, 2), DO(DEFEND));
    assert_false(battle_awaits(&bout.battle, SEAT_SECOND));
    assert_int_equal(choose(2, DO(ATTACK)), REFUSAL_MUST_SWITCH);
    assert_int_equal(choose(2, SEND(3)), REFUSAL_NONE);
    assert_true(bout_settle(&bout));
    assert_string_equal(told(HAPPENED_ENTER), "2>2");
    assert_int_equal(bout.battle.rounds_played, 1);

    set_up(ALONE, NO_KIT, NO_KIT);
    set_hp(TEAM_FIRST, 0, 1);
    set_hp(TEAM_FIRST, 1, 1);
    play(DO(ATTACK), DO(ATTACK), DO(ATTACK), DO(ATTACK));
    assert_string_equal(told(HAPPENED_ENTER), "1>1 2>2");
}

TEST(the_last_reserve_fills_one_gap_and_fights_alone_to_the_end) {
    set_up(ALONE, NO_KIT, NO_KIT);
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        set_hp(TEAM_FIRST, slot, slot != 2);
    }
    play(DO(ATTACK), DO(ATTACK), DO(ATTACK), DO(ATTACK));
    assert_string_equal(told(HAPPENED_ENTER), "1>1");
    assert_int_equal(choose(3, AT(ATTACK, 2)), REFUSAL_TARGET_FALLEN);
    play(DO(ATTACK), DO(ATTACK), DO(ATTACK), DO(ATTACK));
    assert_string_equal(told(HAPPENED_ATTACK), "3>1");
    assert_int_equal(bout.battle.verdict, VERDICT_SECOND_WON);
}

TEST(a_friend_with_nobody_left_borrows_a_reserve_that_its_owner_does_not_need) {
    for (int is_needed = 0; is_needed < 2; is_needed++) {
        set_up(FRIENDS, NO_KIT, NO_KIT);
        set_hp(TEAM_FIRST, 0, 1);
        set_hp(TEAM_FIRST, 1, 0);
        set_hp(TEAM_FIRST, 2, is_needed ? 1 : 100);
        play(DO(ATTACK), DO(ATTACK), AT(ATTACK, 1), AT(ATTACK, 2));
        assert_int_equal(slot_in(is_needed ? 2 : 1), 3);
        assert_int_equal(battle_awaits(&bout.battle, 0), !is_needed);
        assert_true(battle_awaits(&bout.battle, 1));
    }
}

TEST(an_awning_shelters_both_once) {
    set_up(ALONE, (Kit){.effect = EFFECT_AWNING}, NO_KIT);
    play(DO(SPECIAL), DO(DEFEND), SEND(2), DO(DEFEND));
    play(DO(ATTACK), DO(ATTACK), AT(ATTACK, 2), AT(ATTACK, 2));
    assert_place_hp(2, 85);
    assert_true(PLACE_AT(&bout.battle, spot_at(1))->has_awning);
}

TEST(share_heals_a_hurt_partner_before_any_reserve) {
    set_up(FRIENDS, (Kit){.effect = EFFECT_SHARE}, NO_KIT);
    set_hp(TEAM_FIRST, 1, 10);
    set_hp(TEAM_FIRST, 2, 80);
    play(DO(SPECIAL), DO(DEFEND), AT(ATTACK, 1), DO(DEFEND));
    assert_string_equal(told(HAPPENED_HEAL), "1>2");
    assert_place_hp(2, 100);
    play(DO(SPECIAL), DO(ATTACK), AT(ATTACK, 1), AT(ATTACK, 1));
    assert_string_equal(told(HAPPENED_HEAL), "1>0");
    assert_int_equal(bout.battle.parties[TEAM_FIRST].members[1].creature.hp, 30);
}

TEST(a_tether_and_a_fuse_hold_to_one_place) {
    set_up(ALONE, (Kit){.effect = EFFECT_TETHER}, (Kit){.effect = EFFECT_FUSE});
    play(AT(SPECIAL, 4), DO(ATTACK), AT(SPECIAL, 2), DO(ATTACK));
    assert_int_equal(choose(1, DO(ATTACK)), REFUSAL_NONE);
    assert_int_equal(choose(2, SEND(2)), REFUSAL_NONE);
    assert_int_equal(choose(3, SEND(2)), REFUSAL_NONE);
    assert_int_equal(choose(4, SEND(3)), REFUSAL_TETHERED);
    assert_int_equal(choose(4, DO(ATTACK)), REFUSAL_NONE);
    settle_evenly();
    play(DO(DEFEND), DO(ATTACK), DO(DEFEND), DO(DEFEND));
    assert_place_hp(2, 55); // half as much again as a hit of 30
}

TEST(bristle_and_grudge_answer_both_attackers) {
    set_up(ALONE, (Kit){.trait = TRAIT_BRISTLE}, (Kit){.trait = TRAIT_GRUDGE});
    play(DO(DEFEND), DO(DEFEND), AT(ATTACK, 1), AT(ATTACK, 1));
    assert_place_hp(3, 87);
    assert_place_hp(4, 87);
    play(AT(SPECIAL, 3), AT(SPECIAL, 3), DO(ATTACK), DO(DEFEND));
    assert_int_equal(PLACE_AT(&bout.battle, spot_at(3))->stint.glow, 2);
    assert_int_equal(PLACE_AT(&bout.battle, spot_at(4))->stint.glow, 0);
}

RUN_TESTS(cmocka_unit_test(four_strike_in_order_of_speed_and_each_hits_its_own_target),
          cmocka_unit_test(at_equal_speeds_each_of_four_is_as_likely_to_strike_first),
          cmocka_unit_test(a_strike_whose_target_has_fallen_goes_to_the_other_foe_who_may_be_defending),
          cmocka_unit_test(a_status_goes_to_the_target_alone),
          cmocka_unit_test(one_seat_chooses_for_each_place_in_turn_and_cannot_use_a_thing_twice),
          cmocka_unit_test(friends_have_a_bag_each_and_switch_only_to_their_own),
          cmocka_unit_test(a_seat_picks_a_replacement_only_when_it_has_more_reserves_than_gaps),
          cmocka_unit_test(the_last_reserve_fills_one_gap_and_fights_alone_to_the_end),
          cmocka_unit_test(a_friend_with_nobody_left_borrows_a_reserve_that_its_owner_does_not_need),
          cmocka_unit_test(an_awning_shelters_both_once),
          cmocka_unit_test(share_heals_a_hurt_partner_before_any_reserve),
          cmocka_unit_test(a_tether_and_a_fuse_hold_to_one_place),
          cmocka_unit_test(bristle_and_grudge_answer_both_attackers))
