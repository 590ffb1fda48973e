#include "tests/harness/server.h"

#include "common/base/text.h"
#include "tests/harness/postgres.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct Arguments {
    const char *list[2 * SERVER_FLAGS_MAX + 1];
    int count;
} Arguments;

static void add(Arguments *arguments, const char *const words[]) {
    for (; *words; words++) {
        assert_true(arguments->count < COUNT_OF(arguments->list) - 1);
        arguments->list[arguments->count++] = *words;
    }
}

TestServer *test_server_create(void) {
    TestServer *server = NEW(TestServer);
    server->folder = path_join("/tmp", "lanternwild-test-XXXXXX");
    assert_non_null(mkdtemp(server->folder.text));
    server->data = path_join(server->folder.text, "data");
    server->log = capture_open();
    text_copy(server->address, sizeof server->address, "127.0.0.1:0");
    if (getenv("TEST_STORE") && text_equal(getenv("TEST_STORE"), "postgres")) {
        test_server_set_world(server, test_postgres_new_world(test_postgres_shared(), NULL).url);
    }
    return server;
}

void test_server_set_world(TestServer *server, const char *url) {
    text_format(server->store, sizeof server->store, "store.url=%s", url);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void test_server_free(TestServer *server) {
    enum { OPEN_FOLDERS_MAX = 16 };
    if (server->pid != 0) {
        test_server_stop(server);
    }
    assert_int_equal(nftw(server->folder.text, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS), 0);
    close(server->log);
    free(server);
}

static Arguments arguments_for(const TestServer *server, const char *const flags[]) {
    Arguments arguments = {0};
    add(&arguments, ARGS(SERVER_PROGRAM, "--data", server->data.text, "--listen", server->address));
    if (!server->is_bare) {
        add(&arguments, ARGS("--seed", "1", "--set", "accounts.hash_memory_kib=8", "--set", "limits.enabled=false"));
    }
    if (server->store[0] != '\0') {
        add(&arguments, ARGS("--set", server->store));
    }
    add(&arguments, flags ? flags : server->flags);
    return arguments;
}

Captured test_server_read_line(const TestServer *server) {
    Captured line = {0};
    for (size_t length = 0; length < sizeof line.text - 1 && !strchr(line.text, '\n'); length++) {
        await_input(server->out, "a line from the server");
        if (read(server->out, line.text + length, 1) != 1) {
            fail_msg("The server has ended:\n%s", capture_read(server->log).text);
        }
    }
    return line;
}

static void await_listening(TestServer *server) {
    static const char READY[] = "listening on ";
    Captured line = test_server_read_line(server);
    assert_memory_equal(line.text, READY, strlen(READY));
    const char *colon = strrchr(line.text, ':');
    if (colon) {
        server->port = (int)strtol(colon + 1, NULL, 10);
        text_format(server->address, sizeof server->address, "127.0.0.1:%d", server->port);
    }
}

void test_server_start(TestServer *server, const char *const flags[]) {
    for (int i = 0; flags && (i == 0 || flags[i - 1]); i++) {
        assert_true(i <= SERVER_FLAGS_MAX);
        server->flags[i] = flags[i];
    }
    int out[2];
    Arguments arguments = arguments_for(server, NULL);
    assert_int_equal(server->pid, 0);
    assert_int_equal(pipe2(out, O_CLOEXEC), 0);
    server->pid = process_start((Launch){arguments.list, out[1], server->log, server->drops_root});
    close(out[1]);
    server->out = out[0];
    await_listening(server);
}

Finished test_server_attempt(TestServer *server, const char *const flags[]) {
    Arguments arguments = arguments_for(server, flags);
    return process_run((Launch){.arguments = arguments.list, .drops_root = server->drops_root});
}

static void end_by(TestServer *server, int signal) {
    assert_true(server->pid > 0);
    assert_int_equal(kill(server->pid, signal), 0);
    int status = process_wait(server->pid);
    server->pid = 0;
    close(server->out);
    if (status != (signal == SIGKILL ? 128 + SIGKILL : 0)) {
        (void)fputs(capture_read(server->log).text, stderr);
        fail_msg("The server ended with status %d.", status);
    }
}

void test_server_stop(TestServer *server) {
    end_by(server, SIGTERM);
}

void test_server_kill(TestServer *server) {
    end_by(server, SIGKILL);
}

void test_server_crash_and_restart(TestServer *server) {
    test_server_kill(server);
    test_server_start(server, NULL);
}

Finished test_server_command(const TestServer *server, const char *command, const char *argument) {
    return process_run((Launch){.arguments = ARGS(SERVER_PROGRAM, command, "--data", server->data.text, argument)});
}

__attribute__((format(printf, 2, 0))) static Finished run_admin(const TestServer *server, const char *format,
                                                                va_list values) {
    char command[256];
    char *rest = NULL;
    Arguments arguments = {0};
    text_format_list(command, sizeof command, format, values);
    add(&arguments, ARGS(SERVER_PROGRAM, "admin", "--data", server->data.text));
    for (char *word = strtok_r(command, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        add(&arguments, ARGS(word));
    }
    return process_run((Launch){.arguments = arguments.list});
}

Finished admin_try(const TestServer *server, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Finished finished = run_admin(server, format, values);
    va_end(values);
    return finished;
}

Captured admin(const TestServer *server, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Finished finished = run_admin(server, format, values);
    va_end(values);
    if (finished.status != 0) {
        fail_msg("admin %s ended with status %d: %s", format, finished.status, finished.err.text);
    }
    return finished.out;
}

Path write_file(const Path *folder, const char *name, const char *text) {
    Problem problem;
    Path path = path_join(folder->text, name);
    Path parent = path;
    *strrchr(parent.text, '/') = '\0';
    assert_true(path_make_folder(parent.text, &problem));
    int fd = open(path.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    assert_int_equal(write(fd, text, strlen(text)), strlen(text));
    close(fd);
    return path;
}
