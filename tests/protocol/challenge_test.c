// The terms of a challenge, rematches, and challenges that cross.
#include "tests/harness/play.h"

SERVER_TEST(a_challenge_may_be_levelled_and_a_rematch_keeps_its_terms) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    json_t *loan = json_at(call(bo, "ladder.parties", "{}"), "parties.0");
    assert_refused("not_found", ana, "challenge.rematch", "{}");
    call(ana, "challenge.send", "{'to':'Bo','levelled':true,'is_private':true}");
    assert_fits(await_event(bo, "challenge.update"), "{'state':'open','levelled':true,'is_private':true}");
    call(bo, "challenge.accept", "{'from':'Ana','borrow':'%s'}", text_at(loan, "key"));
    json_t *terms = json_of("{'rated':null,'result':null,'clock':'*','you':{'level':40},'foe':{'species':%d}}",
                            number_at(loan, "species.0"));
    assert_fits(call(ana, "battle.get", "{}"), "%s", json_text(terms));
    assert_fits(forfeit(ana), "{'rematch':true,'rating_change':null}");

    take_events(bo);
    call(ana, "challenge.rematch", "{}");
    assert_fits(await_event(bo, "challenge.update"), "{'state':'open','rematch':true,'levelled':true}");
    call(bo, "challenge.rematch", "{}");
    assert_fits(call(ana, "battle.get", "{}"), "%s", json_text(terms));
    assert_fits(call(join(server, "Cy"), "watch.list", "{}"), "{'fights':[]}");
}

SERVER_TEST(a_rematch_of_a_rated_fight_is_unrated) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    begin_rated(ana, bo, "{'kind':'duel'}");
    forfeit(bo);
    call(bo, "challenge.rematch", "{}");
    call(ana, "challenge.accept", "{'from':'Bo'}");
    assert_fits(forfeit(bo), "{'kind':'duel','rated':null,'rating_change':null,'you':{'level':3}}");
    assert_fits(call(ana, "player.profile", "{}"), "{'duel':{'won':1},'record':{'duels_won':2}}");
}

SERVER_TEST(crossed_challenges_make_one_fight) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    assert_refused("not_allowed", ana, "challenge.send", "{'to':'ANA'}");
    call(ana, "challenge.send", "{'to':'Bo'}");
    call(bo, "challenge.send", "{'to':'Ana','kind':'duel'}");
    assert_fits(take_named(ana, "challenge.update"), "[{'from':'Ana','state':'open'},{'from':'Bo','state':'open'}]");
    call(bo, "challenge.accept", "{'from':'Ana'}");
    assert_refused("in_fight", ana, "challenge.accept", "{'from':'Bo'}");
    json_t *updates = take_named(ana, "challenge.update");
    assert_non_null(json_find(updates, json_of("{'from':'Ana','state':'accepted'}")));
    assert_non_null(json_find(updates, json_of("{'from':'Bo','state':'lapsed'}")));
    assert_fits(call(ana, "watch.list", "{}"), "{'fights':[{'kind':'battle'}]}");
    forfeit(ana);
    assert_refused("not_found", ana, "challenge.accept", "{'from':'Bo'}");
}

SERVER_TEST(terms_cannot_be_swapped_under_an_answer) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "challenge.send", "{'to':'Bo','is_private':true}");
    int shown = number_at(await_event(bo, "challenge.update"), "id");
    call(ana, "challenge.send", "{'to':'Bo','kind':'duel'}");
    assert_refused("not_found", bo, "challenge.accept", "{'from':'Ana','id':%d}", shown);
    assert_fits(await_event(bo, "challenge.update"), "{'id':%d,'state':'withdrawn'}", shown);
    call(bo, "challenge.accept", "{'from':'Ana','id':%d}", number_at(await_event(bo, "challenge.update"), "id"));
    assert_fits(call(bo, "battle.get", "{}"), "{'kind':'duel'}");
}

SERVER_TEST(a_rematch_goes_to_the_player_and_not_to_the_name) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    begin_battle(ana, bo);
    forfeit(bo);
    call(bo, "battle.rival", "{}");
    forfeit(bo);
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    call(ana, "challenge.rematch", "{}");
    assert_fits(await_event(bo, "challenge.update"), "{'from':'Ana','rematch':true}");

    call(bo, "account.delete", "{'password':'" TEST_PASSWORD "'}");
    Outsider *stranger = join(server, "Bo");
    assert_refused("not_found", ana, "challenge.rematch", "{}");
    assert_int_equal(json_array_size(take_named(stranger, "challenge.update")), 0);
}

SERVER_TEST(a_repeated_request_for_a_fight_stands_until_it_has_been_met) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    call(ana, "ladder.join", "{'op':'queue'}");
    call(ana, "ladder.join", "{'op':'queue'}");
    assert_int_equal(json_array_size(take_named(ana, "ladder.update")), 1);
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    call(ana, "ladder.join", "{'op':'queue'}");
    call(bo, "ladder.join", "{}");
    assert_fits(forfeit(bo), "{'rated':true}");
    ana = rejoin(server, ana);
    call(ana, "ladder.join", "{'op':'queue'}");
    assert_refused("not_found", ana, "ladder.leave", "{}");

    call(ana, "challenge.send", "{'to':'Bo','op':'ask'}");
    ana = rejoin(server, ana);
    call(ana, "challenge.send", "{'to':'Bo','op':'ask'}");
    call(bo, "challenge.accept", "{'from':'Ana'}");
}

RUN_TESTS(cmocka_unit_test(terms_cannot_be_swapped_under_an_answer),
          cmocka_unit_test(a_rematch_goes_to_the_player_and_not_to_the_name),
          cmocka_unit_test(a_repeated_request_for_a_fight_stands_until_it_has_been_met),
          cmocka_unit_test(a_challenge_may_be_levelled_and_a_rematch_keeps_its_terms),
          cmocka_unit_test(a_rematch_of_a_rated_fight_is_unrated), cmocka_unit_test(crossed_challenges_make_one_fight))
