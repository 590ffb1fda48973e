// Rules about other players that turn on waiting seconds or days.
#include "client/model/ladder/ladder.h"
#include "tests/sim/rig/script.h"

#define DAY_MS INT64_C(86400000)

static void run_until_midnight(Rig *rig, int64_t early_ms) {
    int64_t wall_ms = rig_now(rig).wall_s * 1000 + rig->now_ms % 1000;
    rig_run(rig, DAY_MS - wall_ms % DAY_MS - early_ms);
}

TEST(the_ladders_window_widens_with_the_longer_wait) {
    Rig *rig = script_begin(1, 2);
    FightId first = script_pair(rig, ASH, BRYN);
    script_forfeit(rig, BRYN);
    // They are now 324 points apart, which takes nine seconds.
    ask(rig, ASH, REQUEST(ladder_join, {0}));
    rig_run(rig, 5000);
    ask(rig, BRYN, REQUEST(ladder_join, {0}));
    rig_run(rig, 3900);
    assert_int_equal(rig->ledger.ids.last[ID_FIGHT], first);
    rig_run(rig, 1100);
    assert_fits(fight_of(rig, ASH), "{'id':%d,'rated':true}", (int)first + 1);
    script_end(rig);
}

TEST(a_stand_in_is_offered_after_a_wait_and_the_queue_goes_on) {
    Rig *rig = script_begin(1, 2);
    ask(rig, ASH, REQUEST(ladder_join, {0}));
    rig_run(rig, 14999);
    assert_fits(last_heard(rig, ASH, "ladder.update"), "{'state':'waiting'}");
    rig_run(rig, 1001);
    assert_fits(last_heard(rig, ASH, "ladder.update"), "{'state':'stand_in_offered'}");
    ask(rig, BRYN, REQUEST(ladder_join, {0}));
    assert_fits(last_heard(rig, ASH, "ladder.update"), "{'state':'paired'}");
    script_end(rig);
}

static json_t *beat(Rig *rig, int loser) {
    script_pair(rig, ASH, loser);
    script_forfeit(rig, loser);
    return fight_of(rig, ASH);
}

TEST(wins_over_one_opponent_stop_paying_until_the_next_day) {
    Rig *rig = script_begin(1, 3);
    for (int i = 0; i < 3; i++) {
        assert_fits(beat(rig, BRYN), "{'result':'won','unpaid':null}");
    }
    int rating = number_at(ask(rig, ASH, REQUEST(trainer_get, {0})), "rating");
    script_restart(rig);
    run_until_midnight(rig, 60000);
    assert_fits(beat(rig, BRYN), "{'result':'won','unpaid':true}");
    assert_fits(ask(rig, ASH, REQUEST(player_profile, {0})), "{'battle':{'rating':%d,'won':4}}", rating);
    assert_fits(beat(rig, CORA), "{'unpaid':null}");
    run_until_midnight(rig, 0);
    assert_fits(beat(rig, BRYN), "{'unpaid':null}");
    script_end(rig);
}

TEST(unrated_wins_are_counted_apart) {
    Rig *rig = script_begin(1, 2);
    for (int i = 0; i < 4; i++) {
        script_challenge(rig, ASH, BRYN, MATCH_BATTLE);
        script_forfeit(rig, BRYN);
        assert_fits(fight_of(rig, ASH), "{'unpaid':%s}", i < 3 ? "null" : "true");
    }
    assert_fits(beat(rig, BRYN), "{'unpaid':null,'rating_change':162}");
    script_end(rig);
}

TEST(an_offer_lasts_a_week) {
    Rig *rig = script_begin(1, 2);
    TradeOffer offer = {"Bryn", script_stored(rig, ASH)->trainer.party[0], script_stored(rig, BRYN)->trainer.party[0]};
    int id = number_at(ask(rig, ASH, REQUEST(trade_offer, offer)), "id");
    rig_run(rig, 7 * DAY_MS - 1000);
    assert_fits(ask(rig, BRYN, REQUEST(trade_list, {0})), "{'trades':[{'id':%d}]}", id);
    rig_run(rig, 2000);
    denial(rig, BRYN, REQUEST(trade_accept, {id}));
    for (int who = ASH; who <= BRYN; who++) {
        assert_fits(ask(rig, who, REQUEST(trade_list, {0})), "{'trades':[]}");
    }
    assert_int_equal(script_stored(rig, ASH)->trainer.party[0], offer.give);
    script_end(rig);
}

TEST(a_replay_is_kept_for_thirty_days) {
    Rig *rig = script_begin(1, 2);
    int id = number_at(beat(rig, BRYN), "id");
    rig_run(rig, 30 * DAY_MS - 1000);
    int newer = number_at(beat(rig, BRYN), "id");
    rig_run(rig, 2000);
    assert_string_equal(denial(rig, ASH, REQUEST(replay_get, {id})), "not_found");
    assert_fits(ask(rig, ASH, REQUEST(replay_list, {0})), "{'fights':[{'id':%d}]}", newer);
    rig_run(rig, 30 * DAY_MS - 4000);
    assert_fits(ask(rig, ASH, REQUEST(replay_get, {newer})), "{'turns':['*','*']}");
    script_end(rig);
}

TEST(chat_allows_a_burst_and_then_a_line_every_two_seconds) {
    Rig *rig = script_begin(1, 1);
    rig->host.has_no_limits = false;
    script_restart(rig);
    rig_run(rig, 10000);
    const Request *say = REQUEST(chat_say, {.text = "Hello"});
    for (int i = 0; i < 5; i++) {
        ask(rig, ASH, say);
    }
    rig_run(rig, 1999);
    assert_string_equal(denial(rig, ASH, say), "rate_limited");
    rig_run(rig, 1);
    ask(rig, ASH, say);
    assert_string_equal(denial(rig, ASH, say), "rate_limited");
    script_drop(rig, ASH);
    rig_run(rig, 1000);
    script_return(rig, ASH);
    assert_string_equal(denial(rig, ASH, say), "rate_limited");
    script_end(rig);
}

RUN_TESTS(cmocka_unit_test(the_ladders_window_widens_with_the_longer_wait),
          cmocka_unit_test(a_stand_in_is_offered_after_a_wait_and_the_queue_goes_on),
          cmocka_unit_test(wins_over_one_opponent_stop_paying_until_the_next_day),
          cmocka_unit_test(unrated_wins_are_counted_apart), cmocka_unit_test(an_offer_lasts_a_week),
          cmocka_unit_test(a_replay_is_kept_for_thirty_days),
          cmocka_unit_test(chat_allows_a_burst_and_then_a_line_every_two_seconds))
