// Prometheus's own checker reads the metrics, by both of the ways that a host gets them.
#include "tests/system/rig/machine.h"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#define SERVER "'" SHARED_BUILD "/prefix/bin/lanternwild-server' "
#define WITH_TOOLS "PATH=$PATH:'" TOOLS_FOLDER "'; "
// An empty file would pass promtool too.
#define CHECK(file) WITH_TOOLS "grep -q '^lanternwild_' " file " && promtool check metrics <" file

enum { REWRITTEN_WITHIN_MS = 30 * 1000 };

FOLDER_TEST(promtool_accepts_the_command_and_the_file) {
    assert_int_equal(chdir(server->folder.text), 0);
    int changes = inotify_init1(IN_CLOEXEC);
    assert_true(inotify_add_watch(changes, ".", IN_MOVED_TO | IN_CLOSE_WRITE) >= 0);
    Daemon daemon = daemon_start(
        "exec " SERVER "--data data --listen 127.0.0.1:0 --set metrics.file=\"$PWD/file.prom\"", "listening on ");
    must(SERVER "admin --data data metrics >command.prom");
    must(CHECK("command.prom"));

    while (access("file.prom", R_OK) != 0) {
        char events[4096];
        assert_int_equal(poll(&(struct pollfd){.fd = changes, .events = POLLIN}, 1, REWRITTEN_WITHIN_MS), 1);
        assert_true(read(changes, events, sizeof events) > 0);
    }
    must(CHECK("file.prom"));
    close(changes);
    daemon_stop(&daemon);
}

int main(void) {
    skip_unless(WITH_TOOLS "command -v promtool", "the test of the metrics needs promtool, which .ci/run fetches.");
    const struct CMUnitTest tests[] = {cmocka_unit_test(promtool_accepts_the_command_and_the_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
