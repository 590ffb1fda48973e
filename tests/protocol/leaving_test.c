// Clients that stop sending: shell pipes that still read, and connections that were given up.
#include "tests/harness/secure.h"

#include <signal.h>
#include <sys/wait.h>

// Slow enough that a login is still parked when the server reads what follows it.
#define SLOW_HASHES ARGS("--set", "accounts.hash_memory_kib=32768")

// The server then finds calls and their end waiting together, as it would after a slow network.
static void freeze(const TestServer *server) {
    assert_int_equal(kill(server->pid, SIGSTOP), 0);
    assert_int_equal(waitpid(server->pid, NULL, WUNTRACED), server->pid);
}

static void thaw(const TestServer *server) {
    assert_int_equal(kill(server->pid, SIGCONT), 0);
}

static int send_login(Outsider *outsider) {
    return send_call(outsider, "account.login", json_of("{'name':'Ana','password':'" TEST_PASSWORD "'}"));
}

static void expect_every_reply(const TestServer *server, Outsider *piped, const char *name) {
    freeze(server);
    send_call(piped, "hello", json_of("{'protocol':1}"));
    send_call(piped, "account.register", json_of("{'name':'%s','password':'" TEST_PASSWORD "'}", name));
    send_call(piped, "trainer.create", json_of("{'starter':'fire','rival':'Wick'}"));
    send_call(piped, "ladder.leaders", json_of("{}"));
    for (int i = 0; i < 10; i++) {
        send_call(piped, "schema", json_of("{}")); // more than a socket holds
    }
    send_bytes(piped, (Bytes){(const uint8_t *)"\x94\x00", 2}); // an unfinished frame is owed nothing
    half_close(piped);
    thaw(server);
    for (int id = 1; id <= piped->last_id; id++) {
        assert_null(json_at(await_reply(piped, id), "2.code"));
    }
    await_clean_end(piped);
    assert_contains(admin(server, "status").text, "online: 0\n");
}

SERVER_TEST(a_client_that_half_closes_gets_every_reply_and_then_the_end) {
    expect_every_reply(server, connect_tcp(server), "Ana");
    expect_every_reply(server, connect_unix(server, "game.sock"), "Bo");
    expect_every_reply(server, secure(connect_tcp(server)), "Cy");
}

SERVER_TEST(a_reply_that_waits_for_its_commit_outlasts_a_half_close) {
    Outsider *ana = sign_up(server, "Ana");
    freeze(server);
    int id = send_call(ana, "trainer.create", json_of("{'starter':'fire','rival':'Wick'}"));
    half_close(ana);
    thaw(server);
    assert_fits(json_at(await_reply(ana, id), "3"), "{'name':'Ana'}");
    await_clean_end(ana);
}

SERVER_TEST(a_client_that_is_owed_nothing_is_logged_out_at_once) {
    Outsider *bystander = join(server, "Ana");
    Outsider *closer = join(server, "Bo");
    Outsider *half_closer = join(server, "Cy");
    half_close(half_closer);
    await_clean_end(half_closer);
    take_events(closer); // closing over unread input would be a reset
    hang_up(closer);
    assert_int_equal(json_array_size(take_named(bystander, "world.left")), 2);
}

FOLDER_TEST(a_late_login_on_an_abandoned_connection_displaces_nobody) {
    test_server_start(server, SLOW_HASHES);
    Outsider *abandoned = greet(server);
    Outsider *ana = sign_up(server, "Ana");
    freeze(server);
    int id = send_login(abandoned);
    half_close(abandoned);
    thaw(server);
    assert_fits(json_at(await_reply(abandoned, id), "2"), "{'code':'superseded'}");
    assert_int_equal(json_array_size(take_events(ana)), 0);
}

FOLDER_TEST(a_login_from_an_older_connection_that_is_still_in_use_takes_over) {
    test_server_start(server, SLOW_HASHES);
    Outsider *older = greet(server);
    Outsider *newer = sign_up(server, "Ana");
    assert_null(json_at(await_reply(older, send_login(older)), "2.code"));
    assert_fits(await_farewell(newer), "{'reason':'replaced'}");
}

RUN_TESTS(cmocka_unit_test(a_client_that_half_closes_gets_every_reply_and_then_the_end),
          cmocka_unit_test(a_reply_that_waits_for_its_commit_outlasts_a_half_close),
          cmocka_unit_test(a_client_that_is_owed_nothing_is_logged_out_at_once),
          cmocka_unit_test(a_late_login_on_an_abandoned_connection_displaces_nobody),
          cmocka_unit_test(a_login_from_an_older_connection_that_is_still_in_use_takes_over))
