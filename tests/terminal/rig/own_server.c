#include "tests/terminal/rig/own_server.h"

#include "tests/harness/outsider.h"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t server_in(const Path *folder) {
    struct ucred peer;
    int fd = unix_socket_connect(folder->text, GAME_SOCKET);
    assert_true(fd >= 0);
    assert_int_equal(getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}), 0);
    close(fd);
    return peer.pid;
}

int watch_own_server(pid_t pid) {
    int watch = (int)syscall(SYS_pidfd_open, pid, 0);
    assert_true(watch >= 0);
    return watch;
}

void outlast_own_server(int watch) {
    await_input(watch, "the game's own server to stop by itself");
    close(watch);
}
