// Remembered servers, and what the client does when a key is not the one that it expects.
#include "tests/terminal/rig/book.h"
#include "tests/terminal/rig/moves.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WRONG_KEY "aaaaaaaaaaaaaaaaaaaaaaaaaa"

static Window *join_at(const TestServer *server, const char *address) {
    return window_open(server->folder.text, ARGS(CLIENT_PROGRAM, address));
}

static Captured key_of(const TestServer *server) {
    Captured status = admin(server, "status");
    Captured key;
    const char *mark = strchr(status.text, '#');
    assert_non_null(mark);
    text_format(key.text, sizeof key.text, "%.*s", (int)strlen(WRONG_KEY), mark + 1);
    return key;
}

SERVER_TEST(a_remembered_login_needs_no_password_until_it_is_refused) {
    struct stat status;
    window_close(arrive(server, "Ana"), SIGTERM, 0);
    assert_int_equal(stat(path_join(server->folder.text, BOOK).text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM));
    see(window, server->address);
    click(window, spot_of(window, server->address));
    see(window, ON_THE_MAP);
    window_close(window, SIGTERM, 0);

    log_in(server, "Ana");
    window = join_at(server, server->address);
    see(window, "You have since logged in somewhere else.");
    log_in_as(window, "Ana");
    see(window, ON_THE_MAP);
    window_close(window, SIGTERM, 0);

    admin(server, "reset-password Ana");
    window = join_at(server, server->address);
    see(window, "That login is no longer valid.");
    see(window, "I have played here");
    window_close(window, SIGTERM, 0);
    assert_contains(remembered_servers(server).text, "pinned\n");
}

SERVER_TEST(the_fingerprint_in_an_address_is_checked) {
    char address[128];
    text_format(address, sizeof address, "%s#%s", server->address, WRONG_KEY);
    Window *window = join_at(server, address);
    see(window, "not the one in the address");
    see(window, WRONG_KEY);
    see(window, key_of(server).text);
    window_close(window, SIGTERM, 1);
    assert_int_not_equal(access(path_join(server->folder.text, BOOK).text, F_OK), 0);

    text_format(address, sizeof address, "%s#%s", server->address, key_of(server).text);
    window = join_at(server, address);
    see(window, "I am new here");
    window_close(window, SIGTERM, 0);
}

// The database is kept, so the old token would log in if it were sent.
SERVER_TEST(a_changed_key_stops_the_client_until_it_is_accepted) {
    Captured old_key = key_of(server);
    Window *window = arrive(server, "Ana");
    test_server_stop(server);
    assert_int_equal(unlink(path_join(server->data.text, "server.key").text), 0);
    assert_int_equal(test_server_command(server, "new-key", NULL).status, 0);
    size_t logged = strlen(capture_read(server->log).text);
    assert_contains(capture_read(server->log).text, "login from");
    test_server_start(server, NULL);
    see(window, "The server's key has changed");
    window_close(window, SIGTERM, 1);

    window = join_at(server, server->address);
    see(window, "The server's key has changed");
    see(window, old_key.text);
    see(window, key_of(server).text);
    type(window, ENTER);
    see(window, "Type accept to trust this key");
    assert_contains(remembered_servers(server).text, old_key.text);
    type(window, "accept" ENTER);
    see(window, "I have played here");
    assert_lacks(capture_read(server->log).text + logged, "login from");
    log_in_as(window, "Ana");
    see(window, ON_THE_MAP);
    window_close(window, SIGTERM, 0);
    assert_contains(remembered_servers(server).text, key_of(server).text);
    assert_lacks(remembered_servers(server).text, old_key.text);
}

SERVER_TEST(a_damaged_book_is_neither_passed_over_nor_overwritten) {
    static const char DAMAGED[] = "lanternwild servers 1\n127.0.0.1:7451#abc\n";
    write_file(&server->folder, BOOK, DAMAGED);
    Window *window = join_at(server, server->address);
    see(window, "cannot be checked");
    type(window, "accept" ENTER);
    see(window, "I am new here");
    see(window, "This server is not remembered.");
    window_close(window, SIGTERM, 0);
    assert_string_equal(remembered_servers(server).text, DAMAGED);
}

SERVER_TEST(loopback_can_be_joined_without_tls) {
    Window *window = window_open(server->folder.text, ARGS(CLIENT_PROGRAM, "--no-tls", server->address));
    see(window, "I am new here");
    window_close(window, SIGTERM, 0);
    assert_int_not_equal(access(path_join(server->folder.text, BOOK).text, F_OK), 0);
}

RUN_TESTS(cmocka_unit_test(a_remembered_login_needs_no_password_until_it_is_refused),
          cmocka_unit_test(the_fingerprint_in_an_address_is_checked),
          cmocka_unit_test(a_changed_key_stops_the_client_until_it_is_accepted),
          cmocka_unit_test(a_damaged_book_is_neither_passed_over_nor_overwritten),
          cmocka_unit_test(loopback_can_be_joined_without_tls))
