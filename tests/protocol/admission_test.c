// Who gets in: invitations, opening a private game, the gateway, and what wrong passwords cost. The addresses are only
// ever claimed through the gateway, and come from the ranges kept for documentation.
#include "tests/harness/upkeep.h"

#include <poll.h>
#include <string.h>

#define ANAS_LOGIN "{'name':'Ana','password':'" TEST_PASSWORD "'}"
#define A_GUESS "{'name':'Ana','password':'a guess'}"
#define INVITED "{'name':'%s','password':'secret','invitation':'%s'}"

FOLDER_TEST(an_invitation_makes_only_as_many_accounts_as_it_says) {
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    assert_fits(call(connect_tcp(server), "hello", "{'protocol':1}"), "{'registration':'invite'}");
    const char *code = last_word(admin(server, "invite 2 1h"));
    assert_refused("bad_invitation", greet(server), "account.register", ANAS_LOGIN);
    assert_refused("bad_invitation", greet(server), "account.register", INVITED, "Ana", "made-up");
    call(greet(server), "account.register", INVITED, "Ana", code);
    assert_refused("name_taken", greet(server), "account.register", INVITED, "Ana", code);
    test_server_crash_and_restart(server);

    Outsider *rivals[] = {greet(server), greet(server), greet(server), greet(server)};
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        send_call(rivals[i], "account.register", json_of(INVITED, text_at(json_of("'Bo %c'", 'a' + i), ""), code));
    }
    int refusals = 0;
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        json_t *reply = await_reply(rivals[i], rivals[i]->last_id);
        refusals += json_fits(json_at(reply, "2.code"), json_of("'bad_invitation'"));
    }
    assert_int_equal(refusals, COUNT_OF(rivals) - 1);
    test_server_crash_and_restart(server);
    assert_refused("bad_invitation", greet(server), "account.register", INVITED, "Cy", code);
    call(greet_locally(server), "account.local", "{'name':'Cy'}");
}

FOLDER_TEST(a_registration_whose_reply_was_lost_can_be_repeated_though_its_invitation_is_spent) {
    static const char ONCE[] = "{'name':'Ana','password':'secret','invitation':'%s','op':'a'}";
    test_server_start(server, ARGS("--set", "accounts.registration=invite"));
    const char *code = last_word(admin(server, "invite"));
    call(greet(server), "account.register", ONCE, code);
    assert_fits(call(greet(server), "account.register", ONCE, code), "{'id':1}");
}

SERVER_TEST(closed_registration_still_lets_players_in) {
    sign_up(server, "Ana");
    const char *code = last_word(admin(server, "invite"));
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "accounts.registration=closed"));
    assert_refused("registration_closed", greet(server), "account.register", INVITED, "Bo", code);
    log_in(server, "Ana");
}

FOLDER_TEST(an_address_is_believed_only_from_the_gateways_user) {
    static const char CLAIM[] = "{'protocol':1,'forwarded_for':'192.0.2.1'}";
    test_server_start(server, NULL);
    assert_refused("not_allowed", connect_unix(server, GAME_SOCKET), "hello", CLAIM);
    test_server_stop(server);
    test_server_start(server, ARGS("--set", "server.gateway_user=daemon"));
    assert_refused("not_allowed", connect_unix(server, GAME_SOCKET), "hello", CLAIM);
    test_server_stop(server);

    test_server_start(server, ARGS("--set", be_the_gateway()));
    assert_refused("not_allowed", connect_tcp(server), "hello", CLAIM);
    refused(connect_unix(server, GAME_SOCKET), "hello", "{'protocol':1}");
    refused(connect_unix(server, GAME_SOCKET), "hello", "{'protocol':1,'forwarded_for':'a\\nforged line'}");
    assert_refused("not_local", connect_unix(server, GAME_SOCKET), "account.list_local", "{}");
    Outsider *ana = greet_for(server, "192.0.2.1");
    assert_refused("not_local", ana, "account.local", "{}");
    assert_refused("bad_invitation", ana, "account.register", ANAS_LOGIN);
    call(ana, "account.register", INVITED, "Ana", last_word(admin(server, "renew-secret")));
    refused(ana, "server.open", "{'open':false}");
    assert_contains(admin(server, "who").text, "192.0.2.1");
    assert_lacks(capture_read(server->log).text, "\nforged");
}

FOLDER_TEST(only_its_own_user_opens_a_private_game_to_friends_and_closes_it) {
    test_server_start(server, ARGS("--listen", "none", "--set", "server.open_on=127.0.0.1:0"));
    Outsider *owner = greet_locally(server);
    call(owner, "account.local", "{'name':'Ana'}");
    const char *address = text_at(call(owner, "server.open", "{'open':true}"), "address");
    assert_fits(call(owner, "server.open", "{'open':true}"), "{'address':'%s'}", address);
    assert_contains(address, "#");
    assert_contains(admin(server, "status").text, address);
    server->port = (int)strtol(address + strlen("127.0.0.1:"), NULL, 10);
    assert_refused("not_allowed", sign_up(server, "Bo"), "server.open", "{'open':false}");
    assert_fits(call(owner, "server.open", "{'open':false}"), "{'address':null}");
    assert_contains(admin(server, "status").text, "address: none\n");
}

static void expect_kept_out(const TestServer *server, const char *address) {
    Outsider *outsider = connect_unix(server, GAME_SOCKET);
    send_call(outsider, "hello", json_of("{'protocol':1,'forwarded_for':'%s'}", address));
    assert_fits(await_farewell(outsider), "{'reason':'banned'}");
}

FOLDER_TEST(a_ban_covers_a_forwarded_address_and_its_ipv6_network) {
    test_server_start(server, ARGS("--set", be_the_gateway(), "--set", "accounts.registration=open"));
    Outsider *ana = greet_for(server, "2001:db8:0:1::a");
    call(ana, "account.register", ANAS_LOGIN);
    admin(server, "ban 2001:DB8:0:1::b");
    admin(server, "ban 192.0.2.1");
    assert_fits(await_farewell(ana), "{'reason':'banned'}");
    expect_kept_out(server, "2001:db8:0:1:ffff::");
    expect_kept_out(server, "::ffff:192.0.2.1");
    call(greet_for(server, "2001:db8:0:2::a"), "account.login", ANAS_LOGIN);
    call(greet_for(server, "192.0.2.2"), "account.login", ANAS_LOGIN);
}

FOLDER_TEST(wrong_passwords_slow_their_own_address_and_lock_nobody_out) {
    enum { FREE_TRIES = 5 };
    test_server_start(server, ARGS("--set", be_the_gateway(), "--set", "limits.enabled=true"));
    Outsider *ana = sign_up(server, "Ana");
    for (int i = 0; i < FREE_TRIES; i++) {
        assert_refused("bad_login", greet_for(server, "192.0.2.1"), "account.login", A_GUESS);
    }
    json_t *error = refused(greet_for(server, "192.0.2.1"), "account.login", ANAS_LOGIN);
    assert_fits(error, "{'code':'rate_limited'}");
    assert_in_range(number_at(error, "retry_after_ms"), 1, 1000);
    call(greet_for(server, "192.0.2.1"), "account.resume", "{'token':'%s'}", ana->token);
    call(greet_for(server, "192.0.2.2"), "account.login", ANAS_LOGIN);
}

static bool has_input(const Outsider *outsider) {
    return poll(&(struct pollfd){.fd = outsider->fd, .events = POLLIN}, 1, 0) == 1;
}

FOLDER_TEST(play_and_other_logins_go_on_while_one_address_fills_the_queue) {
    enum { CROWD = 96, QUEUED_MAX = 64 };
    Outsider *crowd[CROWD];
    test_server_start(server, ARGS("--set", be_the_gateway(), "--set", "accounts.hash_memory_kib=32768", "--set",
                                   "limits.enabled=true"));
    Outsider *bo = join(server, "Bo");
    Outsider *ana = greet_for(server, "192.0.2.2");
    sign_up(server, "Ana");
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = greet_for(server, "192.0.2.1");
    }
    for (int i = 0; i < CROWD; i++) {
        send_call(crowd[i], "account.login", json_of(A_GUESS));
    }
    call(bo, "collection.rename", "{'id':1,'name':'Calm'}");
    call(ana, "account.login", ANAS_LOGIN);

    // Both were answered ahead of most of the queue, and those beyond it were refused without a hash.
    int waiting = 0;
    int turned_away = 0;
    for (int i = 0; i < CROWD; i++) {
        if (has_input(crowd[i])) {
            turned_away += strstr(text_at(await_reply(crowd[i], 2), "2.message"), "busy") != NULL;
        } else {
            waiting++;
        }
    }
    assert_in_range(waiting, QUEUED_MAX / 4, QUEUED_MAX + 2);
    assert_true(turned_away > 0);
}

RUN_TESTS(cmocka_unit_test(an_invitation_makes_only_as_many_accounts_as_it_says),
          cmocka_unit_test(a_registration_whose_reply_was_lost_can_be_repeated_though_its_invitation_is_spent),
          cmocka_unit_test(closed_registration_still_lets_players_in),
          cmocka_unit_test(an_address_is_believed_only_from_the_gateways_user),
          cmocka_unit_test(only_its_own_user_opens_a_private_game_to_friends_and_closes_it),
          cmocka_unit_test(a_ban_covers_a_forwarded_address_and_its_ipv6_network),
          cmocka_unit_test(wrong_passwords_slow_their_own_address_and_lock_nobody_out),
          cmocka_unit_test(play_and_other_logins_go_on_while_one_address_fills_the_queue))
