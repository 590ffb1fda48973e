#include "tests/harness/cable.h"

#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#define SOCKET_NAME ".s.PGSQL.5432"

// A connection's two ends are neighbours, and the listener comes after them all.
enum { ENDS_MAX = 128, LISTENER = ENDS_MAX };

static void close_pair(struct pollfd ends[], int either) {
    for (int i = either & ~1; i <= (either | 1); i++) {
        close(ends[i].fd);
        ends[i] = (struct pollfd){.fd = -1};
    }
}

static void admit(struct pollfd ends[], const TestPostgres *postgres) {
    int first = 0;
    while (first < ENDS_MAX - 2 && ends[first].fd >= 0) {
        first += 2;
    }
    ends[first] = (struct pollfd){accept(ends[LISTENER].fd, NULL, NULL), POLLIN, 0};
    ends[first + 1] = (struct pollfd){unix_socket_connect(postgres->folder.text, SOCKET_NAME), POLLIN, 0};
    if (ends[first + 1].fd < 0) {
        close_pair(ends, first);
    }
}

static void pass_on(struct pollfd ends[], int from) {
    char chunk[64 * 1024];
    ssize_t length = read(ends[from].fd, chunk, sizeof chunk);
    if (length <= 0 || send(ends[from ^ 1].fd, chunk, (size_t)length, MSG_NOSIGNAL) != length) {
        close_pair(ends, from);
    }
}

static _Noreturn void relay(int listener, const TestPostgres *postgres) {
    struct pollfd ends[ENDS_MAX + 1] = {[LISTENER] = {listener, POLLIN, 0}};
    for (int i = 0; i < ENDS_MAX; i++) {
        ends[i].fd = -1;
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    while (poll(ends, COUNT_OF(ends), -1) > 0) {
        for (int i = 0; i < ENDS_MAX; i++) {
            if (ends[i].revents) {
                pass_on(ends, i);
            }
        }
        if (ends[LISTENER].revents) {
            admit(ends, postgres);
        }
    }
    _exit(1);
}

Cable cable_lay(const TestPostgres *postgres, const Path *parent, const char *name) {
    Cable cable = {.folder = path_join(parent->text, name)};
    assert_true(path_make_folder(cable.folder.text, &(Problem){""}));
    int listener = unix_socket_bind(cable.folder.text, SOCKET_NAME);
    assert_int_equal(listen(listener, ENDS_MAX), 0);
    cable.pid = fork();
    assert_true(cable.pid >= 0);
    if (cable.pid == 0) {
        relay(listener, postgres);
    }
    close(listener);
    return cable;
}

void cable_remove(const Cable *cable) {
    assert_int_equal(kill(cable->pid, SIGKILL), 0);
    assert_int_equal(process_wait(cable->pid), 128 + SIGKILL);
}

void cable_set_cut(const Cable *cable, bool is_cut) {
    assert_int_equal(kill(cable->pid, is_cut ? SIGSTOP : SIGCONT), 0);
}

void cable_refuse(const Cable *cable) {
    assert_int_equal(unlink(path_join(cable->folder.text, SOCKET_NAME).text), 0);
}
