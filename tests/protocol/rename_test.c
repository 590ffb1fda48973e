// A renamed account is the same account, under its new name everywhere.
#include "tests/harness/upkeep.h"

#define RENAME "{'name':'%s','new_name':'%s'}"
#define OFFER "{'to':'%s','give':%d,'want':%d}"

static Outsider *join_as_moderator(const TestServer *server) {
    Outsider *mia = join(server, "Mia");
    admin(server, "role Mia moderator");
    return mia;
}

SERVER_TEST(the_new_name_is_everywhere_online_or_not) {
    Outsider *mia = join_as_moderator(server);
    Outsider *rude = join(server, "Rude");
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    begin_rated(ana, rude, "{'kind':'duel'}");
    int fight = number_at(forfeit(ana), "id");
    call(ana, "trade.accept", "{'id':%d}",
         number_at(call(rude, "trade.offer", OFFER, "Ana", leader_of(rude), leader_of(ana)), "id"));
    call(rude, "trade.offer", OFFER, "Ana", leader_of(rude), leader_of(ana));
    call(rude, "trade.offer", OFFER, "Bo", leader_of(rude), leader_of(bo));
    call(ana, "player.relate", "{'name':'Rude','relation':'friend'}");
    call(bo, "player.relate", "{'name':'Rude','relation':'blocked'}");
    hang_up(bo);
    call(rude, "challenge.send", "{'to':'Ana'}");
    take_events(ana);
    take_events(rude);

    assert_fits(call(mia, "moderation.rename", RENAME, "rude", "Rue"), "{'message':'Renamed Rude to Rue.'}");
    assert_fits(await_event(rude, "trainer.update"), "{'name':'Rue'}");
    assert_fits(await_event(rude, "moderation.caution"), "{'kind':'renamed','detail':'Rude','name':'Rue'}");
    assert_fits(await_event(ana, "challenge.update"), "{'from':'Rude','state':'lapsed'}");
    assert_fits(await_event(ana, "world.arrived"), "{'name':'Rue'}");
    call(ana, "chat.say", "{'to':'Rue','text':'better'}");
    hang_up(rude);
    for (int run = 0; run < 2; run++) {
        assert_fits(call(ana, "player.contacts", "{}"), "{'players':[{'name':'Rue'}]}");
        assert_fits(call(rejoin(server, bo), "player.contacts", "{}"), "{'players':[{'name':'Rue'}]}");
        assert_fits(call(ana, "trade.list", "{}"), "{'trades':[{'from':'Rue','want':{'caught_by':'Rue'}}]}");
        assert_fits(call(ana, "trainer.get", "{}"), "{'companions':[{'caught_by':'Rue'}]}");
        assert_contains(json_text(call(ana, "ladder.leaders", "{'board':'duel'}")), "Rue");
        assert_lacks(json_text(call(ana, "replay.list", "{}")), "Rude");
        assert_lacks(json_text(call(ana, "replay.get", "{'id':%d}", fight)), "Rude");
        test_server_crash_and_restart(server);
        ana = rejoin(server, ana);
    }
    assert_fits(call(rejoin(server, rude), "trainer.get", "{}"), "{'name':'Rue'}");
}

SERVER_TEST(the_old_name_leads_to_the_account_for_a_while) {
    Outsider *mia = join_as_moderator(server);
    hang_up(join(server, "Rude"));
    call(mia, "moderation.rename", RENAME, "Rude", "Rue");
    call(mia, "moderation.rename", RENAME, "Rue", "Roo");
    assert_fits(call(mia, "player.profile", "{'name':'Rude'}"), "{'player':{'name':'Roo'}}");
    assert_refused("name_taken", greet(server), "account.register", "{'name':'Rude','password':'%s'}", TEST_PASSWORD);
    assert_fits(take_named(log_in(server, "Rude"), "moderation.caution"), "[{'detail':'Rude','name':'Roo'}]");
    assert_fits(call(log_in(server, "Rude"), "trainer.get", "{}"), "{'name':'Roo'}"); // and while it is in memory

    restart_after(server, "UPDATE former_names SET until_s = 1");
    join(server, "Ana"); // a commit, and so a sweep
    assert_fits(call(join(server, "Rude"), "trainer.get", "{}"), "{'name':'Rude'}");
}

SERVER_TEST(the_new_name_must_be_fit_for_a_new_account) {
    Outsider *mia = join_as_moderator(server);
    hang_up(join(server, "Tom"));
    hang_up(sign_up(server, "bo"));
    join(server, "Ana");
    assert_refused("name_taken", mia, "moderation.rename", RENAME, "bo", "T öm");
    assert_refused("name_taken", mia, "moderation.rename", RENAME, "bo", "ANA");
    assert_refused("name_taken", mia, "moderation.rename", RENAME, "bo", "Moderator");
    assert_refused("bad_params", mia, "moderation.rename", RENAME, "bo", "Ana: hello");
    assert_refused("bad_params", mia, "moderation.rename", RENAME, "bo", " ");
    assert_refused("not_allowed", mia, "moderation.rename", RENAME, "bo", "bo");
    assert_refused("not_found", mia, "moderation.rename", RENAME, "Nobody", "Cy");
    call(mia, "moderation.rename", RENAME, "bo", "Bo");
    call(mia, "moderation.rename", RENAME, "Tom", "Tim");
    assert_refused("name_taken", mia, "moderation.rename", RENAME, "Bo", "Tom");
    call(mia, "moderation.rename", RENAME, "Tim", "Tom");
}

SERVER_TEST(a_fight_goes_on_under_the_new_name) {
    Outsider *mia = join_as_moderator(server);
    Outsider *ana = join(server, "Ana");
    Outsider *rude = join(server, "Rude");
    begin_battle(ana, rude);
    call(mia, "moderation.rename", RENAME, "Rude", "Rue");
    test_server_crash_and_restart(server);
    ana = rejoin(server, ana);
    assert_fits(play_out(ana, rejoin(server, rude)), "{'foe':{'trainer':'Rue'}}");
}

RUN_TESTS(cmocka_unit_test(the_new_name_is_everywhere_online_or_not),
          cmocka_unit_test(the_old_name_leads_to_the_account_for_a_while),
          cmocka_unit_test(the_new_name_must_be_fit_for_a_new_account),
          cmocka_unit_test(a_fight_goes_on_under_the_new_name))
