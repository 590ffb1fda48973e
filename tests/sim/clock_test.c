// The clocks of fights between players, with the default settings.
#include "client/model/ladder/ladder.h"
#include "tests/sim/rig/script.h"

enum { TURN_MS = 45000, BANK_MS = 120000, RETURN_MS = 60000, HOUR_MS = 3600000 };

static const ChoiceView DEFEND = {.action = ACTION_DEFEND};

// A rated battle in which Ash has chosen, so that only Bryn's time runs.
static Rig *begin(void) {
    Rig *rig = script_begin(1, 2);
    script_pair(rig, ASH, BRYN);
    script_choose(rig, ASH, DEFEND);
    return rig;
}

static bool is_over(const Rig *rig) {
    return fight_is_over(ledger_find(&rig->ledger, "Ash")->fight);
}

static void expect_end_in(Rig *rig, int span_ms) {
    rig_run(rig, span_ms - 1);
    assert_false(is_over(rig));
    rig_run(rig, 1);
    assert_true(is_over(rig));
}

static void expect_void(Rig *rig) {
    for (int who = ASH; who <= BRYN; who++) {
        assert_fits(fight_of(rig, who), "{'result':'fled','ending':'void'}");
        assert_fits(ask(rig, who, REQUEST(player_profile, {0})), "{'battle':{'rating':1500,'won':0,'lost':0}}");
    }
}

static void go_down_for(Rig *rig, int span_ms) {
    host_crash(rig);
    rig->host.due_ms = rig->now_ms + span_ms;
    rig->devices[ASH].is_offline = rig->devices[BRYN].is_offline = true;
    rig_run(rig, span_ms);
}

TEST(stalling_loses) {
    Rig *rig = begin();
    expect_end_in(rig, TURN_MS + BANK_MS);
    assert_fits(last_heard(rig, ASH, "battle.update"), "{'result':'won','ending':'clock','rating_change':162}");
    assert_fits(last_heard(rig, BRYN, "battle.update"), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

TEST(the_bank_pays_only_for_time_beyond_the_turn) {
    Rig *rig = begin();
    rig_run(rig, TURN_MS + 20000);
    script_choose(rig, BRYN, DEFEND);
    assert_fits(fight_of(rig, BRYN), "{'turn':2,'clock':[%d,%d,%d]}", TURN_MS, BANK_MS - 20000, BANK_MS);
    script_restart(rig);
    expect_end_in(rig, TURN_MS + BANK_MS - 20000);
    assert_fits(fight_of(rig, BRYN), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

TEST(in_a_duel_only_the_striker_is_timed) {
    Rig *rig = script_begin(1, 2);
    script_challenge(rig, ASH, BRYN, MATCH_DUEL);
    int striker = count_at(fight_of(rig, ASH), "choices") > 0 ? ASH : BRYN;
    expect_end_in(rig, TURN_MS + BANK_MS);
    assert_fits(fight_of(rig, striker), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

TEST(it_is_void_when_both_run_out_at_once) {
    Rig *rig = script_begin(1, 2);
    script_pair(rig, ASH, BRYN);
    expect_end_in(rig, TURN_MS + BANK_MS);
    expect_void(rig);
    script_end(rig);
}

TEST(a_dropped_player_has_a_minute_to_return) {
    Rig *rig = begin();
    rig_run(rig, 10000);
    script_drop(rig, BRYN);
    assert_fits(last_heard(rig, ASH, "battle.clock"), "{'elapsed_ms':10000,'paused':true,'foe_away_ms':%d}", RETURN_MS);
    rig_run(rig, RETURN_MS - 1);
    script_return(rig, BRYN);
    for (int who = ASH; who <= BRYN; who++) {
        assert_fits(last_heard(rig, who, "battle.clock"), "{'elapsed_ms':10000,'paused':null,'foe_away_ms':null}");
    }
    script_drop(rig, ASH);
    expect_end_in(rig, RETURN_MS);
    script_return(rig, ASH);
    assert_fits(last_heard(rig, BRYN, "battle.update"), "{'result':'won','ending':'absence'}");
    assert_fits(fight_of(rig, ASH), "{'result':'lost','ending':'absence','rating_change':-162}");
    script_end(rig);
}

TEST(dropping_again_and_again_buys_no_more_time) {
    enum { AWAY_MS = 50000 };
    Rig *rig = begin();
    for (int i = 0; i < CLOCK_PAUSES_MAX + 2; i++) {
        script_drop(rig, BRYN);
        rig_run(rig, AWAY_MS);
        script_return(rig, BRYN);
    }
    expect_end_in(rig, TURN_MS + BANK_MS - 2 * AWAY_MS);
    script_end(rig);
}

TEST(when_both_drop_the_first_to_go_loses) {
    Rig *rig = begin();
    script_drop(rig, BRYN);
    rig_run(rig, 1000);
    script_drop(rig, ASH);
    expect_end_in(rig, RETURN_MS - 1000);
    script_return(rig, ASH);
    assert_fits(fight_of(rig, ASH), "{'result':'won','ending':'absence'}");
    script_end(rig);
}

TEST(downtime_is_charged_to_nobody) {
    Rig *rig = begin();
    rig_run(rig, 10000);
    // However often it happens, it is not the players' own absence.
    for (int i = 0; i < CLOCK_PAUSES_MAX + 2; i++) {
        go_down_for(rig, HOUR_MS);
        rig_run(rig, RETURN_MS - 1);
        script_return(rig, ASH);
        script_return(rig, BRYN);
    }
    expect_end_in(rig, TURN_MS + BANK_MS);
    assert_fits(fight_of(rig, BRYN), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

TEST(after_a_restart_the_one_who_returns_wins) {
    Rig *rig = begin();
    go_down_for(rig, HOUR_MS);
    rig_run(rig, 20000);
    script_return(rig, BRYN);
    assert_fits(last_heard(rig, BRYN, "battle.clock"), "{'paused':true,'foe_away_ms':%d}", RETURN_MS - 20000);
    expect_end_in(rig, RETURN_MS - 20000);
    assert_fits(fight_of(rig, BRYN), "{'result':'won','ending':'absence'}");
    script_end(rig);
}

TEST(after_a_restart_it_is_void_if_neither_returns) {
    Rig *rig = begin();
    script_drop(rig, BRYN);
    rig_run(rig, 30000);
    go_down_for(rig, HOUR_MS);
    rig_run(rig, RETURN_MS);
    script_return(rig, ASH);
    script_return(rig, BRYN);
    expect_void(rig);
    script_end(rig);
}

TEST(a_second_restart_does_not_revive_a_void_fight) {
    Rig *rig = begin();
    go_down_for(rig, HOUR_MS);
    expect_end_in(rig, RETURN_MS);
    go_down_for(rig, HOUR_MS);
    script_return(rig, ASH);
    rig_run(rig, RETURN_MS);
    script_return(rig, BRYN);
    expect_void(rig);
    script_end(rig);
}

TEST(the_clock_stops_while_the_disk_is_full) {
    Rig *rig = script_begin(1, 2);
    script_pair(rig, ASH, BRYN);
    rig->host.full_until_ms = rig->now_ms + HOUR_MS;
    const Fight *fight = ledger_find(&rig->ledger, "Ash")->fight;
    calls_make(rig_touch(rig, &rig->devices[ASH]), REQUEST(battle_choose, {fight->id, fight->turn, DEFEND}), NULL, 0);
    rig_run(rig, HOUR_MS + 10000);
    assert_fits(last_heard(rig, BRYN, "battle.clock"), "{'elapsed_ms':0,'paused':null}");
    rig_run(rig, TURN_MS + BANK_MS - 10001);
    assert_false(is_over(rig));
    rig_run(rig, 10000);
    assert_fits(fight_of(rig, BRYN), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

TEST(the_computer_waits_for_ever) {
    Rig *rig = script_begin(1, 2);
    ask(rig, ASH, REQUEST(ladder_join, {0}));
    ask(rig, ASH, REQUEST(ladder_stand_in, {0}));
    rig_run(rig, HOUR_MS);
    script_drop(rig, ASH);
    rig_run(rig, HOUR_MS);
    script_return(rig, ASH);
    assert_fits(fight_of(rig, ASH), "{'stand_in':true,'clock':null,'result':null}");
    script_end(rig);
}

TEST(a_frozen_server_charges_nobody) {
    Rig *rig = begin();
    rig_run(rig, 10000);
    rig->now_ms += HOUR_MS;
    rig_run(rig, TURN_MS + BANK_MS - 10000 - 1);
    assert_false(is_over(rig));
    rig_run(rig, 5000); // the clients gave up on the silent server, and no clock ran while they came back
    assert_fits(fight_of(rig, BRYN), "{'result':'lost','ending':'clock'}");
    script_end(rig);
}

RUN_TESTS(cmocka_unit_test(a_frozen_server_charges_nobody), cmocka_unit_test(stalling_loses),
          cmocka_unit_test(the_bank_pays_only_for_time_beyond_the_turn),
          cmocka_unit_test(in_a_duel_only_the_striker_is_timed), cmocka_unit_test(it_is_void_when_both_run_out_at_once),
          cmocka_unit_test(a_dropped_player_has_a_minute_to_return),
          cmocka_unit_test(dropping_again_and_again_buys_no_more_time),
          cmocka_unit_test(when_both_drop_the_first_to_go_loses), cmocka_unit_test(downtime_is_charged_to_nobody),
          cmocka_unit_test(after_a_restart_the_one_who_returns_wins),
          cmocka_unit_test(after_a_restart_it_is_void_if_neither_returns),
          cmocka_unit_test(a_second_restart_does_not_revive_a_void_fight),
          cmocka_unit_test(the_clock_stops_while_the_disk_is_full), cmocka_unit_test(the_computer_waits_for_ever))
