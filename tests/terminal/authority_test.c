// The real client, and a server whose certificate comes from an authority that the test makes.
#include "tests/harness/secure.h"
#include "tests/terminal/rig/book.h"
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <string.h>

#define CHANGED "The server's key has changed"
#define NOBODY_VOUCHES "no authority vouches"

enum { EXPIRED_S = -60 };

static void start_with_certificate(TestServer *server) {
    make_certificate(&server->folder, "ca", NULL);
    make_certificate(&server->folder, "host", "ca");
    test_server_start(server, ARGS("--set", "tls.certificate=../host.pem", "--set", "tls.key=../host.key"));
}

static void hang_up_on(const TestServer *server) {
    assert_int_equal(kill(server->pid, SIGHUP), 0);
    admin(server, "status"); // by its reply, the signal has been handled
}

static void renew_on_a_new_key(const TestServer *server, const char *issuer) {
    make_certificate(&server->folder, "host", issuer);
    hang_up_on(server);
}

static Window *join_by_name(const TestServer *server, const char *host) {
    char address[64];
    Path setting;
    text_format(address, sizeof address, "%s:%d", host, server->port);
    text_format(setting.text, sizeof setting.text, "SSL_CERT_FILE=%s/ca.pem", server->folder.text);
    return window_open_with(server->folder.text, ARGS(setting.text), ARGS(CLIENT_PROGRAM, address));
}

// `standing` is how the client's book should then have the server.
static void register_at(const TestServer *server, const char *host, const char *standing) {
    Window *window = join_by_name(server, host);
    see(window, "I am new here");
    register_as(window, "Ana");
    play_to_the_map(window);
    window_close(window, SIGTERM, 0);
    assert_contains(remembered_servers(server).text, standing);
}

static void expect_welcome(const TestServer *server) {
    Window *window = join_by_name(server, "localhost");
    see(window, ON_THE_MAP);
    window_close(window, SIGTERM, 0);
}

static void expect_doubt(const TestServer *server, const char *host, const char *doubt) {
    size_t logged = strlen(capture_read(server->log).text);
    Window *window = join_by_name(server, host);
    see(window, doubt);
    window_close(window, SIGTERM, 1);
    assert_lacks(capture_read(server->log).text + logged, "login from");
}

FOLDER_TEST(a_new_key_is_taken_only_while_the_authority_vouches_for_it) {
    start_with_certificate(server);
    register_at(server, "localhost", " vouched ");
    renew_on_a_new_key(server, "ca");
    expect_welcome(server);

    make_certificate(&server->folder, "stranger", NULL);
    renew_on_a_new_key(server, "stranger");
    expect_doubt(server, "localhost", NOBODY_VOUCHES);
    reissue_certificate(&server->folder, "host", "ca", EXPIRED_S);
    hang_up_on(server);
    expect_doubt(server, "localhost", "its certificate has expired");
    reissue_certificate(&server->folder, "host", "stranger", EXPIRED_S);
    hang_up_on(server);
    expect_doubt(server, "localhost", NOBODY_VOUCHES);
}

FOLDER_TEST(a_certificate_for_another_name_vouches_for_nothing) {
    start_with_certificate(server);
    register_at(server, "127.0.0.1", " pinned ");
    renew_on_a_new_key(server, "ca");
    expect_doubt(server, "127.0.0.1", CHANGED);
}

FOLDER_TEST(a_late_renewal_alarms_nobody) {
    start_with_certificate(server);
    register_at(server, "localhost", " vouched ");
    reissue_certificate(&server->folder, "host", "ca", EXPIRED_S);
    hang_up_on(server);
    expect_welcome(server);
    renew_on_a_new_key(server, "ca");
    expect_welcome(server);
}

FOLDER_TEST(an_expired_certificate_is_reported_to_the_host_and_the_player) {
    start_with_certificate(server);
    assert_lacks(capture_read(server->log).text, "expired");
    reissue_certificate(&server->folder, "host", "ca", EXPIRED_S);
    hang_up_on(server);
    assert_contains(capture_read(server->log).text, "host.pem expired at 2");
    test_server_stop(server);
    size_t logged = strlen(capture_read(server->log).text);
    test_server_start(server, NULL);
    assert_contains(capture_read(server->log).text + logged, "host.pem expired at 2");
    Window *window = join_by_name(server, "localhost");
    see(window, "This server's certificate has expired.");
    window_close(window, SIGTERM, 0);
}

RUN_TESTS(cmocka_unit_test(an_expired_certificate_is_reported_to_the_host_and_the_player),
          cmocka_unit_test(a_new_key_is_taken_only_while_the_authority_vouches_for_it),
          cmocka_unit_test(a_certificate_for_another_name_vouches_for_nothing),
          cmocka_unit_test(a_late_renewal_alarms_nobody))
