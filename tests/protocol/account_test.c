// Registering, logging in, taking over, and what is kept of secrets.
#include "tests/harness/upkeep.h"

#include <string.h>

SERVER_TEST(registering_logs_in_and_a_password_logs_in_again) {
    Outsider *first = greet(server);
    assert_fits(call(first, "account.register", "{'name':' Ana ','password':'caf\\u00e9 noir'}"),
                "{'token':'*','name':'Ana','has_trainer':false}");
    assert_refused("already_logged_in", first, "account.register", "{'name':'Bo','password':'secret'}");
    assert_refused("no_trainer", first, "trainer.get", "{}");
    test_server_crash_and_restart(server);

    Outsider *second = greet(server);
    assert_refused("bad_login", second, "account.login", "{'name':'Ana','password':'cafe noir'}");
    assert_refused("bad_login", second, "account.login", "{'name':'Bo','password':'caf\\u00e9 noir'}");
    assert_fits(call(second, "account.login", "{'name':'ANA','password':'cafe\\u0301 noir'}"),
                "{'token':'*','name':'Ana'}");
}

SERVER_TEST(unfit_names_and_passwords_are_refused) {
    static const char *const names[] = {"", "...", "twenty-one columns ab", "new\\nline", "Bo\\u0436"};
    Outsider *ana = greet(server);
    for (int i = 0; i < COUNT_OF(names); i++) {
        json_t *error = refused(ana, "account.register", "{'name':'%s','password':'secret'}", names[i]);
        assert_contains(text_at(error, "message"), "'name'");
    }
    assert_contains(text_at(refused(ana, "account.register", "{'name':'Ana','password':'short'}"), "message"),
                    "'password'");
    assert_contains(admin(server, "status").text, "accounts: 0\n");
}

SERVER_TEST(look_alike_names_are_taken_in_memory_and_in_the_store) {
    static const char *const names[] = {"Alba", "ALBA", "\\u00c1lba", "A1ba", "AIba", "Al ba", "\\u0410lba"};
    sign_up(server, "Alba");
    for (int run = 0; run < 2; run++) {
        Outsider *mimic = greet(server);
        for (int i = 0; i < COUNT_OF(names); i++) {
            assert_refused("name_taken", mimic, "account.register", "{'name':'%s','password':'secret'}", names[i]);
        }
        test_server_crash_and_restart(server);
    }
}

SERVER_TEST(one_of_many_who_want_a_name_at_once_gets_it) {
    Outsider *rivals[8];
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        rivals[i] = greet(server);
    }
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        send_call(rivals[i], "account.register", json_of("{'name':'Ana','password':'secret %d'}", i));
    }
    int refusals = 0;
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        refusals += json_fits(json_at(await_reply(rivals[i], rivals[i]->last_id), "2.code"), json_of("'name_taken'"));
    }
    assert_int_equal(refusals, COUNT_OF(rivals) - 1);
}

SERVER_TEST(a_login_takes_over_and_a_reconnect_never_displaces_it) {
    Outsider *older = join(server, "Ana");
    Outsider *newer = log_in(server, "Ana");
    assert_fits(await_farewell(older), "{'reason':'replaced','message':'*'}");
    assert_fits(await_event(newer, "world.entered"), "{'map':'*','players':[]}");

    assert_refused("superseded", greet(server), "account.resume", "{'token':'%s'}", older->token);
    call(newer, "trainer.get", "{}");

    // Its own reconnect does replace it: the server may not have noticed that a connection is dead.
    assert_fits(call(greet(server), "account.resume", "{'token':'%s'}", newer->token), "{'has_trainer':true}");
    assert_fits(await_farewell(newer), "{'reason':'replaced'}");
}

SERVER_TEST(only_the_last_eight_tokens_resume) {
    Outsider *first = sign_up(server, "Ana");
    Outsider *second = log_in(server, "Ana");
    for (int i = 0; i < 7; i++) {
        log_in(server, "Ana");
    }
    const char *bo_secret = strchr(sign_up(server, "Bo")->token, '-');
    test_server_crash_and_restart(server);
    Outsider *stranger = greet(server);
    assert_refused("bad_login", stranger, "account.resume", "{'token':'%s'}", first->token);
    assert_refused("bad_login", stranger, "account.resume", "{'token':'1%s'}", bo_secret);
    assert_refused("bad_login", stranger, "account.resume", "{'token':'nonsense'}");
    rejoin(server, second);
}

SERVER_TEST(a_registration_can_be_repeated_with_its_op_and_password) {
    call(greet(server), "account.register", "{'name':'Ana','password':'secret','op':'a'}");
    test_server_crash_and_restart(server);
    Outsider *again = greet(server);
    assert_refused("name_taken", again, "account.register", "{'name':'Ana','password':'secret','op':'b'}");
    assert_refused("bad_login", again, "account.register", "{'name':'Ana','password':'guessed','op':'a'}");
    assert_fits(call(again, "account.register", "{'name':'Ana','password':'secret','op':'a'}"), "{'id':1}");
}

SERVER_TEST(a_unix_user_needs_no_password_and_loopback_grants_nothing) {
    sign_up(server, "Bo");
    assert_refused("not_local", greet(server), "account.local", "{}");
    Outsider *local = greet_locally(server);
    assert_refused("not_found", local, "account.local", "{'existing_only':true}");
    assert_refused("name_taken", local, "account.local", "{'name':'Bo'}");
    json_t *session = call(local, "account.local", "{}");
    assert_refused("bad_login", greet(server), "account.login", "{'name':'%s','password':''}",
                   text_at(session, "name"));
    test_server_crash_and_restart(server);
    assert_fits(call(greet_locally(server), "account.local", "{}"), "{'id':%d}", number_at(session, "id"));
}

SERVER_TEST(a_unix_user_gets_the_first_account_while_only_a_later_one_is_in_memory) {
    call(greet_locally(server), "account.local", "{'name':'First'}");
    test_server_crash_and_restart(server);
    call(greet_locally(server), "account.local", "{'name':'Second'}");
    assert_fits(call(greet_locally(server), "account.local", "{}"), "{'name':'First'}");
}

SERVER_TEST(files_are_private_and_hold_only_hashes_of_secrets) {
    json_t *session = call(greet(server), "account.register", "{'name':'Ana','password':'" TEST_PASSWORD "','op':'a'}");
    const char *secrets[] = {TEST_PASSWORD, text_at(session, "token"), log_in(server, "Ana")->token};
    test_server_kill(server);
    assert_true(folder_holds(&server->data, "$argon2id$"));
    for (int i = 0; i < COUNT_OF(secrets); i++) {
        assert_false(folder_holds(&server->data, secrets[i] + strlen("1-")));
        assert_lacks(capture_read(server->log).text, secrets[i]);
    }
}

RUN_TESTS(cmocka_unit_test(registering_logs_in_and_a_password_logs_in_again),
          cmocka_unit_test(unfit_names_and_passwords_are_refused),
          cmocka_unit_test(look_alike_names_are_taken_in_memory_and_in_the_store),
          cmocka_unit_test(one_of_many_who_want_a_name_at_once_gets_it),
          cmocka_unit_test(a_login_takes_over_and_a_reconnect_never_displaces_it),
          cmocka_unit_test(only_the_last_eight_tokens_resume),
          cmocka_unit_test(a_registration_can_be_repeated_with_its_op_and_password),
          cmocka_unit_test(a_unix_user_needs_no_password_and_loopback_grants_nothing),
          cmocka_unit_test(a_unix_user_gets_the_first_account_while_only_a_later_one_is_in_memory),
          cmocka_unit_test(files_are_private_and_hold_only_hashes_of_secrets))
