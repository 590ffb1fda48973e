#include "client/io/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

int file_read_start(const char *path, size_t limit, Buffer *contents) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return errno;
    }
    uint8_t chunk[4096];
    while (contents->length <= limit && !feof(file) && !ferror(file)) {
        buffer_append(contents, (Bytes){chunk, fread(chunk, 1, sizeof chunk, file)});
    }
    int error = ferror(file) ? errno : 0;
    (void)fclose(file);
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
