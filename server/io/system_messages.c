#include "server/io/system_messages.h"

#include "common/base/text.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

void write_log(Bytes lines) {
    struct pollfd sink = {.fd = STDERR_FILENO, .events = POLLOUT};
    while (lines.length > 0 && poll(&sink, 1, 0) == 1) {
        // A pipe takes this much whole, so what is dropped is never the end of a line.
        size_t length = lines.length < PIPE_BUF ? lines.length : PIPE_BUF;
        const uint8_t *last_end = memrchr(lines.data, '\n', length);
        ssize_t written = write(sink.fd, lines.data, last_end ? (size_t)(last_end - lines.data) + 1 : length);
        lines = bytes_after(lines, written > 0 ? (size_t)written : lines.length);
    }
}

void notify_manager(const char *state) {
    const char *path = getenv("NOTIFY_SOCKET");
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (!path || (path[0] != '/' && path[0] != '@') || strlen(path) >= sizeof address.sun_path) {
        return;
    }
    text_copy(address.sun_path, sizeof address.sun_path, path);
    address.sun_path[0] = path[0] == '@' ? '\0' : '/'; // an abstract name
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (fd >= 0) {
        sendto(fd, state, strlen(state), MSG_DONTWAIT, (const struct sockaddr *)&address,
               (socklen_t)(offsetof(struct sockaddr_un, sun_path) + strlen(path)));
        close(fd);
    }
}
