#include "server/io/listeners.h"
#include "tests/harness/outsider.h"

#include <sys/stat.h>
#include <unistd.h>

static void ignore_connection(uv_stream_t *listener, int error) {
    (void)listener;
    (void)error;
}

// The refusal, or "" if it listened. Either way it then closes.
static Problem try_sharing(const Path *path) {
    uv_pipe_t listener;
    Problem problem = {""};
    listen_on_shared_unix(uv_default_loop(), &listener, path->text, ignore_connection, &problem);
    uv_close((uv_handle_t *)&listener, NULL);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    return problem;
}

FOLDER_TEST(a_shared_socket_is_open_to_all_and_replaces_only_a_stale_one) {
    Path file = write_file(&server->folder, "notes", "keep");
    assert_contains(try_sharing(&file).text, "is not a socket");

    Path socket = path_join(server->folder.text, "game.sock");
    int live = unix_socket_bind(server->folder.text, "game.sock");
    assert_int_equal(listen(live, 1), 0);
    assert_contains(try_sharing(&socket).text, "already in use");
    close(live);
    assert_string_equal(try_sharing(&socket).text, "");

    struct stat status;
    assert_int_equal(stat(socket.text, &status), 0);
    assert_int_equal(status.st_mode, S_IFSOCK | 0666);
}

RUN_TESTS(cmocka_unit_test(a_shared_socket_is_open_to_all_and_replaces_only_a_stale_one))
