#include "tests/system/rig/machine.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, COMMAND_SIZE = 1024, COMMAND_MS = 120 * 1000 };

static const char MACHINE_SCRIPT[] = TESTS_FOLDER "/system/rig/machine.sh";

#define UNIT_VALUE(key) "$(sed -n 's/^" key "=//p' /usr/lib/systemd/system/lanternwild.service)"

void skip_unless(const char *command, const char *reason) {
    if (shell(command).status != 0) {
        (void)printf("Skipped: %s\n", reason);
        exit(EXIT_SKIPPED);
    }
}

void enter_machine(void) {
    char self[1024] = "";
    assert_true(readlink("/proc/self/exe", self, sizeof self - 1) > 0);
    if (!text_equal(self, GIVEN "/test")) {
        execv(MACHINE_SCRIPT, (char *const *)ARGS(MACHINE_SCRIPT, self, SHARED_BUILD, TOOLS_FOLDER));
        fail_msg("Cannot run %s.", MACHINE_SCRIPT);
    }
    must("test ! -e '" TESTS_FOLDER "' && useradd --create-home --user-group ana");
}

Finished shell(const char *command) {
    Launch launch = {.arguments = ARGS("/bin/sh", "-c", command), .out = capture_open(), .err = capture_open()};
    pid_t pid = process_start(launch);
    // Installing a package may take longer than process_wait allows.
    int ended = (int)syscall(SYS_pidfd_open, pid, 0);
    assert_int_equal(poll(&(struct pollfd){.fd = ended, .events = POLLIN}, 1, COMMAND_MS), 1);
    Finished finished = {.status = process_wait(pid)};
    finished.out = capture_read(launch.out);
    finished.err = capture_read(launch.err);
    close(ended);
    close(launch.out);
    close(launch.err);
    return finished;
}

Finished must(const char *command) {
    Finished finished = shell(command);
    if (finished.status != 0) {
        (void)fprintf(stderr, "%s\n%s%s", command, finished.out.text, finished.err.text);
        fail_msg("That command ended with status %d.", finished.status);
    }
    return finished;
}

Daemon daemon_start(const char *command, const char *ready) {
    int ends[2];
    assert_int_equal(pipe2(ends, O_CLOEXEC), 0);
    Daemon daemon = {.output = ends[0]};
    daemon.pid = process_start((Launch){.arguments = ARGS("/bin/sh", "-c", command), .out = ends[1], .err = ends[1]});
    close(ends[1]);
    daemon_await(&daemon, ready);
    return daemon;
}

void daemon_await(Daemon *daemon, const char *text) {
    char *said = daemon->said.text;
    while (!strstr(said, text)) {
        size_t length = strlen(said);
        if (poll(&(struct pollfd){.fd = daemon->output, .events = POLLIN}, 1, WAIT_MS) != 1 ||
            read(daemon->output, said + length, CAPTURED_SIZE - 1 - length) <= 0) {
            (void)fputs(said, stderr);
            fail_msg("Waited in vain for: %s", text);
        }
    }
}

void daemon_stop(Daemon *daemon) {
    assert_int_equal(kill(daemon->pid, SIGTERM), 0);
    assert_int_equal(process_wait(daemon->pid), 0);
    close(daemon->output);
}

Daemon service_start(void) {
    must("install -d -o " UNIT_VALUE("User") " /run/" UNIT_VALUE("RuntimeDirectory"));
    return daemon_start("umask " UNIT_VALUE("UMask") " && exec " AS(UNIT_VALUE("User")) UNIT_VALUE("ExecStart"),
                        "listening on ");
}

Window *window_running(const char *command) {
    char line[COMMAND_SIZE];
    text_format(line, sizeof line, "exec %s", command);
    return window_open("/nonexistent", ARGS("/bin/sh", "-c", line));
}
