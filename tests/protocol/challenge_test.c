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

RUN_TESTS(cmocka_unit_test(a_challenge_may_be_levelled_and_a_rematch_keeps_its_terms),
          cmocka_unit_test(a_rematch_of_a_rated_fight_is_unrated), cmocka_unit_test(crossed_challenges_make_one_fight))
