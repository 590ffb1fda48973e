#include "proto/net/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

static ssize_t read_within(int fd, uint8_t *chunk, size_t size, int wait_ms) {
    ssize_t length = read(fd, chunk, size);
    if (length >= 0 || errno != EAGAIN) {
        return length;
    }
    if (poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, wait_ms) == 0) {
        errno = ETIMEDOUT;
        return -1;
    }
    return read(fd, chunk, size);
}

int file_read_start(const char *path, size_t limit, int wait_ms, Buffer *contents) {
    int fd = open(path, O_RDONLY | O_CLOEXEC | (wait_ms == WAIT_FOR_EVER ? 0 : O_NONBLOCK));
    if (fd < 0) {
        return errno;
    }
    uint8_t chunk[4096];
    ssize_t length = 0;
    while (contents->length <= limit && (length = read_within(fd, chunk, sizeof chunk, wait_ms)) > 0) {
        buffer_append(contents, (Bytes){chunk, (size_t)length});
    }
    int error = length < 0 ? errno : 0;
    close(fd);
    return error;
}

int file_write_all(int fd, Bytes contents) {
    while (contents.length > 0) {
        ssize_t written = write(fd, contents.data, contents.length);
        if (written >= 0) {
            contents = bytes_after(contents, (size_t)written);
        } else if (errno == EAGAIN) {
            (void)poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

int file_write_new(const char *path, Bytes contents, mode_t mode) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0) {
        return errno;
    }
    int error = file_write_all(fd, contents);
    error = error == 0 && fsync(fd) != 0 ? errno : error;
    close(fd);
    if (error != 0) {
        (void)unlink(path);
    }
    return error;
}
