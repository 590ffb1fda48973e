// Changing a password, logging out and deleting an account.
#include "server/store/sqlite/sqlite_store.h"
#include "tests/harness/upkeep.h"

#define CONFIRMED "{'password':'" TEST_PASSWORD "'}"

static void expect_dead(const TestServer *server, const char *token) {
    assert_refused("bad_login", greet(server), "account.resume", "{'token':'%s'}", token);
}

SERVER_TEST(a_new_password_ends_every_other_login) {
    Outsider *earlier = join(server, "Ana");
    Outsider *ana = log_in(server, "Ana");
    assert_refused("bad_login", ana, "account.password", "{'password':'a guess','new_password':'battery'}");
    refused(ana, "account.password", "{'new_password':'battery'}");
    assert_refused("bad_params", ana, "account.password", "{'password':'" TEST_PASSWORD "','new_password':'short'}");
    json_t *session = call(ana, "account.password", "{'password':'" TEST_PASSWORD "','new_password':'battery'}");
    step_aside(ana);
    test_server_crash_and_restart(server);
    expect_dead(server, earlier->token);
    expect_dead(server, ana->token);
    rejoin(server, &(Outsider){.token = text_at(session, "token")});
    assert_refused("bad_login", greet(server), "account.login", "{'name':'Ana','password':'" TEST_PASSWORD "'}");
    call(greet(server), "account.login", "{'name':'Ana','password':'battery'}");
}

SERVER_TEST(a_local_trainer_gains_a_password_which_a_remote_login_must_then_give) {
    Outsider *local = greet_locally(server);
    call(local, "account.local", "{'name':'Ana'}");
    call(local, "account.password", "{'new_password':'" TEST_PASSWORD "'}");
    Outsider *remote = log_in(server, "Ana");
    refused(remote, "account.password", "{'new_password':'battery'}");
    refused(remote, "account.delete", "{}");

    local = greet_locally(server);
    assert_fits(call(local, "account.list_local", "{}"), "{'names':['Ana']}");
    call(local, "account.local", "{'name':'Ana'}");
    call(local, "account.delete", "{}");
    assert_fits(call(greet_locally(server), "account.list_local", "{}"), "{'names':[]}");
}

SERVER_TEST(logging_out_ends_that_token_alone) {
    Outsider *earlier = join(server, "Ana");
    Outsider *ana = log_in(server, "Ana");
    call(ana, "account.logout", "{}");
    assert_fits(await_farewell(ana), "{'reason':'logged_out'}");
    expect_dead(server, ana->token);
    test_server_crash_and_restart(server);
    expect_dead(server, ana->token);
    rejoin(server, earlier);
}

static void delete_account(Outsider *player) {
    call(player, "account.delete", CONFIRMED);
    assert_fits(await_farewell(player), "{'reason':'logged_out'}");
}

static void entangle(Outsider *ana, Outsider *other, const char *name) {
    call(ana, "trade.offer", "{'to':'%s','give':%d,'want':%d}", name, leader_of(ana), leader_of(other));
    call(other, "trade.offer", "{'to':'Ana','give':%d,'want':%d}", leader_of(other), leader_of(ana));
    call(ana, "player.relate", "{'name':'%s','relation':'friend'}", name);
    call(other, "player.relate", "{'name':'Ana','relation':'friend'}");
}

static void expect_no_trace_of_ana(Outsider *player) {
    assert_fits(call(player, "trade.list", "{}"), "{'trades':[]}");
    assert_fits(call(player, "player.contacts", "{}"), "{'players':[]}");
    assert_refused("not_found", player, "player.profile", "{'name':'Ana'}");
    assert_fits(call(player, "ladder.leaders", "{}"), "{'leaders':[{'name':'Bo'}]}");
    assert_null(json_find(json_at(call(player, "player.online", "{}"), "players"), json_of("{'name':'Ana'}")));
}

SERVER_TEST(deleting_an_account_leaves_nothing_of_it_with_others) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    Outsider *cy = join(server, "Cy");
    entangle(ana, bo, "Bo");
    entangle(ana, cy, "Cy");
    test_server_crash_and_restart(server); // so that Cy is only in the store
    ana = rejoin(server, ana);
    bo = rejoin(server, bo);
    begin_rated(ana, bo, "{}");
    assert_refused("in_fight", ana, "account.delete", CONFIRMED);
    forfeit(bo);
    assert_int_equal(count_at(call(bo, "ladder.leaders", "{}"), "leaders"), 2);
    assert_refused("bad_login", ana, "account.delete", "{'password':'a guess'}");
    refused(ana, "account.delete", "{}");
    call(ana, "challenge.send", "{'to':'Bo'}");
    delete_account(ana);
    assert_refused("not_found", bo, "challenge.accept", "{'from':'Ana'}");
    refused(bo, "challenge.rematch", "{}");
    for (int run = 0; run < 2; run++) {
        expect_no_trace_of_ana(rejoin(server, bo));
        expect_no_trace_of_ana(rejoin(server, cy));
        expect_dead(server, ana->token);
        assert_contains(admin(server, "status").text, "accounts: 2\n");
        test_server_crash_and_restart(server);
    }
    test_server_stop(server);
    Captured left = run_sql_on(
        path_join(server->data.text, DATABASE_FILE).text,
        "SELECT 'account' FROM accounts WHERE id = 1 AND deleted_s = 0 UNION SELECT 'trainer' FROM trainers WHERE "
        "id = 1 UNION SELECT 'creature' FROM creatures WHERE owner = 1 UNION SELECT 'standing' "
        "FROM standings WHERE id = 1 UNION SELECT 'trade' FROM trades UNION SELECT 'contact' "
        "FROM contacts");
    assert_string_equal(left.text, "");
}

SERVER_TEST(without_limits_a_clean_name_is_free_and_its_next_owner_inherits_nothing) {
    Outsider *ana = join(server, "Ana");
    Outsider *bo = join(server, "Bo");
    give_creature_to(server, ana, 7, 30);
    int private_fight = number_at(begin_rated(ana, bo, "{'is_private':true}"), "id");
    forfeit(bo);
    begin_battle(ana, bo);
    forfeit(bo);
    entangle(ana, bo, "Bo");
    delete_account(ana);
    Outsider *next = join(server, "ana");
    for (int run = 0; run < 2; run++) {
        Outsider *heir = log_in(server, "Ana");
        assert_fits(call(heir, "trainer.get", "{}"), "{'id':3,'name':'ana','owned':1,'rating':1500}");
        assert_fits(call(heir, "replay.list", "{}"), "{'fights':[]}");
        assert_refused("not_found", heir, "replay.get", "{'id':%d}", private_fight);
        assert_fits(call(heir, "trade.list", "{}"), "{'trades':[]}");
        assert_fits(call(heir, "player.contacts", "{}"), "{'players':[]}");
        call(heir, "chat.say", "{'text':'Hello'}");
        bo = rejoin(server, bo);
        assert_fits(call(bo, "player.contacts", "{}"), "{'players':[]}");
        assert_fits(call(bo, "replay.list", "{'name':'Ana'}"), "{'fights':[]}");
        assert_lacks(json_text(call(bo, "replay.get", "{'id':%d}", private_fight)), "Ana");
        expect_dead(server, ana->token);
        test_server_crash_and_restart(server);
    }
    rejoin(server, next);
}

RUN_TESTS(cmocka_unit_test(a_new_password_ends_every_other_login),
          cmocka_unit_test(a_local_trainer_gains_a_password_which_a_remote_login_must_then_give),
          cmocka_unit_test(logging_out_ends_that_token_alone),
          cmocka_unit_test(deleting_an_account_leaves_nothing_of_it_with_others),
          cmocka_unit_test(without_limits_a_clean_name_is_free_and_its_next_owner_inherits_nothing))
