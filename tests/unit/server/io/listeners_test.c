#include "server/io/listeners.h"
#include "tests/harness/outsider.h"

#include <sys/stat.h>
#include <unistd.h>

static void ignore_connection(uv_stream_t *listener, int error) {
    (void)listener;
    (void)error;
}

// The refusal, or "" if it listens.
static Problem try_sharing(UnixListener *listener, const Path *path) {
    Problem problem = {""};
    unix_listener_open(listener, uv_default_loop(), path->text, true, ignore_connection, &problem);
    return problem;
}

static void close_listener(UnixListener *listener) {
    unix_listener_close(listener);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

FOLDER_TEST(a_shared_socket_is_open_to_all_and_replaces_only_a_stale_one) {
    UnixListener listener = {0};
    Path file = write_file(&server->folder, "notes", "keep");
    assert_contains(try_sharing(&listener, &file).text, "is not a socket");

    Path socket = path_join(server->folder.text, "game.sock");
    int live = unix_socket_bind(server->folder.text, "game.sock");
    assert_int_equal(listen(live, 1), 0);
    assert_contains(try_sharing(&listener, &socket).text, "already in use");
    close(live);
    assert_string_equal(try_sharing(&listener, &socket).text, "");

    struct stat status;
    assert_int_equal(stat(socket.text, &status), 0);
    assert_int_equal(status.st_mode, S_IFSOCK | 0666);
    close_listener(&listener);
    assert_int_not_equal(access(socket.text, F_OK), 0);
}

FOLDER_TEST(closing_leaves_a_socket_that_another_server_has_made_since) {
    UnixListener listener = {0};
    Path socket = path_join(server->folder.text, "game.sock");
    assert_string_equal(try_sharing(&listener, &socket).text, "");
    assert_false(unix_listener_is_lost(&listener));
    int other = unix_socket_bind(server->folder.text, "game.sock");
    assert_true(unix_listener_is_lost(&listener));
    close_listener(&listener);
    assert_int_equal(access(socket.text, F_OK), 0);
    close(other);
}

RUN_TESTS(cmocka_unit_test(closing_leaves_a_socket_that_another_server_has_made_since),
          cmocka_unit_test(a_shared_socket_is_open_to_all_and_replaces_only_a_stale_one))
