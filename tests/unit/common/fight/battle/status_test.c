#include "tests/support/bout.h"

// The first side has hit a slower plodder with its special, and each side has a reserve.
static Bout afflicted_by(Specimen user, int seed) {
    Bout bout = bout_of(SPECIMENS(user, PLODDER), SPECIMENS(PLODDER, PLODDER), seed);
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    return bout;
}

TEST(a_special_inflicts_the_status_of_its_users_first_type_from_the_next_round) {
    static const int statuses[][2] = {
        {EMBER, STATUS_BURN}, {DRIP, STATUS_CONFUSION}, {SPRIG, STATUS_PARALYSIS}, {STEAM, STATUS_CONFUSION}};
    for (int seed = 0; seed < 20; seed++) {
        for (int i = 0; i < COUNT_OF(statuses); i++) {
            Bout bout = afflicted_by((Specimen)statuses[i][0], seed);
            assert_story(bout, "1:special 2:damage 2:status 2:attack 1:damage");
            assert_int_equal(happening_of(&bout.last, SEAT_SECOND, HAPPENED_STATUS)->status, statuses[i][1]);
        }
    }
}

TEST(a_burn_takes_a_sixteenth_rounded_up_before_anyone_acts_for_three_rounds) {
    static const char *const stories[] = {"2:burn 1:enter 2:attack 1:damage", "2:burn 1:enter 2:attack 1:damage",
                                          "2:burn 1:enter 2:attack 1:damage 2:recover", "1:enter 2:attack 1:damage"};
    static const int lost[] = {7, 14, 21, 21};
    Bout bout = afflicted_by(EMBER, 1);
    int hp = bout_creature(&bout, SEAT_SECOND)->hp;
    for (int round = 0; round < COUNT_OF(stories); round++) {
        bout_play(&bout, SEND((round + 1) % 2), DO(ATTACK));
        assert_story(bout, stories[round]);
        assert_hp(bout, SEAT_SECOND, hp - lost[round]);
    }
}

TEST(a_creature_that_its_burn_fells_neither_acts_nor_spends_the_potion) {
    Bout bout = afflicted_by(EMBER, 1);
    bout_creature(&bout, SEAT_SECOND)->hp = 7;
    bout_play(&bout, DO(ATTACK), USE(POTION));
    assert_story(bout, "2:burn 2:faint 2:enter");
    assert_false(bout.battle.parties[SEAT_SECOND].item_used[0][ITEM_POTION]);
}

TEST(fainting_ends_a_status) {
    Bout bout = afflicted_by(EMBER, 1);
    bout_creature(&bout, SEAT_SECOND)->hp = 8;
    bout_play(&bout, DO(ATTACK), DO(ATTACK));
    assert_story(bout, "2:burn 1:attack 2:damage 2:faint 2:enter");
    assert_int_equal(bout.battle.parties[SEAT_SECOND].members[0].status_rounds[STATUS_BURN], 0);
}

TEST(confusion_spoils_half_the_attacks_of_three_rounds) {
    int misses[4] = {0};
    for (int seed = 0; seed < 600; seed++) {
        Bout bout = afflicted_by(DRIP, seed);
        for (int round = 0; round < COUNT_OF(misses); round++) {
            bout_play(&bout, DO(ATTACK), DO(ATTACK));
            bool missed = happening_of(&bout.last, SEAT_SECOND, HAPPENED_MISS);
            bool hit = happening_of(&bout.last, SEAT_FIRST, HAPPENED_DAMAGE);
            assert_true(missed != hit);
            misses[round] += missed;
        }
    }
    for (int round = 0; round < 3; round++) {
        assert_in_range(misses[round], 255, 345);
    }
    assert_int_equal(misses[3], 0);
}

TEST(a_missed_special_is_paid_for_and_inflicts_nothing) {
    int misses = 0;
    for (int seed = 0; seed < 40; seed++) {
        Bout bout = afflicted_by(DRIP, seed);
        int hp = bout_creature(&bout, SEAT_SECOND)->hp;
        bout_play(&bout, SEND(1), DO(SPECIAL));
        bool missed = happening_of(&bout.last, SEAT_SECOND, HAPPENED_MISS);
        assert_story(bout, missed ? "1:enter 2:special 2:miss" : "1:enter 2:special 1:damage 1:status");
        assert_hp(bout, SEAT_SECOND, hp - 10);
        misses += missed;
    }
    assert_in_range(misses, 1, 39);
}

TEST(a_paralysed_creature_loses_one_turn_whatever_it_tries) {
    const Choice tries[] = {DO(ATTACK), DO(SPECIAL), DO(DEFEND)};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Bout bout = afflicted_by(SPRIG, 1);
        int hp = bout_creature(&bout, SEAT_SECOND)->hp;
        bout_play(&bout, SEND(1), tries[i]);
        assert_story(bout, "1:enter 2:stuck 2:recover");
        assert_hp(bout, SEAT_SECOND, hp);
        bout_play(&bout, SEND(0), DO(ATTACK));
        assert_story(bout, "1:enter 2:attack 1:damage");
    }
}

TEST(a_paralysed_creature_raises_no_guard) {
    Bout bout = afflicted_by(SPRIG, 1);
    bout_play(&bout, DO(SPECIAL), DO(DEFEND));
    assert_story(bout, "2:stuck 1:special 2:damage 2:recover");
}

TEST(paralysis_does_not_stop_the_trainer) {
    Bout bout = afflicted_by(SPRIG, 1);
    bout_play(&bout, DO(DEFEND), USE(POTION));
    assert_story(bout, "2:item 1:defend 2:recover");
}

TEST(a_creature_gets_each_status_once_a_battle) {
    Bout bout = afflicted_by(SPRIG, 1);
    bout_play(&bout, DO(DEFEND), DO(ATTACK));
    bout_play(&bout, DO(SPECIAL), DO(ATTACK));
    assert_story(bout, "1:special 2:damage 2:attack 1:damage");
    bout_play(&bout, DO(SPECIAL), SEND(1));
    assert_story(bout, "2:enter 1:special 2:damage 2:status");
}

TEST(a_status_waits_while_its_creature_is_in_reserve) {
    Bout bout = afflicted_by(EMBER, 1);
    int hp = bout_creature(&bout, SEAT_SECOND)->hp;
    bout_play(&bout, SEND(1), SEND(1));
    for (int round = 0; round < 4; round++) {
        bout_play(&bout, SEND(round % 2), DO(ATTACK));
    }
    bout_play(&bout, SEND(0), SEND(0));
    assert_hp(bout, SEAT_SECOND, hp - 7);
    bout_play(&bout, SEND(1), DO(DEFEND));
    assert_hp(bout, SEAT_SECOND, hp - 14);
}

TEST(an_antidote_cures_its_own_status_and_the_creature_still_attacks) {
    const Specimen users[] = {EMBER, DRIP, SPRIG};
    const Choice antidotes[] = {USE(BURN_ANTIDOTE), USE(CONFUSION_ANTIDOTE), USE(PARALYSIS_ANTIDOTE)};
    for (int seed = 0; seed < 30; seed++) {
        int i = seed % 3;
        Bout bout = afflicted_by(users[i], seed);
        assert_int_equal(bout_choose(&bout, SEAT_SECOND, antidotes[(i + 1) % 3]), REFUSAL_ITEM_NEEDLESS);
        bout_play(&bout, SEND(1), antidotes[i]);
        assert_story(bout, i == 0 ? "2:burn 1:enter 2:item 2:attack 1:damage" : "1:enter 2:item 2:attack 1:damage");
        bout_play(&bout, SEND(0), DO(ATTACK));
        assert_story(bout, "1:enter 2:attack 1:damage");
        bout_play(&bout, DO(SPECIAL), SEND(1));
        assert_int_equal(bout_choose(&bout, SEAT_SECOND, antidotes[i]), REFUSAL_ITEM_USED);
    }
}

RUN_TESTS(cmocka_unit_test(a_special_inflicts_the_status_of_its_users_first_type_from_the_next_round),
          cmocka_unit_test(a_burn_takes_a_sixteenth_rounded_up_before_anyone_acts_for_three_rounds),
          cmocka_unit_test(a_creature_that_its_burn_fells_neither_acts_nor_spends_the_potion),
          cmocka_unit_test(fainting_ends_a_status), cmocka_unit_test(confusion_spoils_half_the_attacks_of_three_rounds),
          cmocka_unit_test(a_missed_special_is_paid_for_and_inflicts_nothing),
          cmocka_unit_test(a_paralysed_creature_loses_one_turn_whatever_it_tries),
          cmocka_unit_test(a_paralysed_creature_raises_no_guard), cmocka_unit_test(paralysis_does_not_stop_the_trainer),
          cmocka_unit_test(a_creature_gets_each_status_once_a_battle),
          cmocka_unit_test(a_status_waits_while_its_creature_is_in_reserve),
          cmocka_unit_test(an_antidote_cures_its_own_status_and_the_creature_still_attacks))
