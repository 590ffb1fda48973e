#include "server/folder/files.h"

#include "common/base/text.h"
#include "server/folder/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_WAIT_MS = 2000 };

static ssize_t read_soon(int fd, uint8_t *chunk, size_t size) {
    ssize_t length = read(fd, chunk, size);
    if (length >= 0 || errno != EAGAIN) {
        return length;
    }
    if (poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, PIPE_WAIT_MS) == 0) {
        errno = ETIMEDOUT;
        return -1;
    }
    return read(fd, chunk, size);
}

bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem) {
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        return path_failure("read", path, problem);
    }
    uint8_t chunk[4096];
    ssize_t length = 0;
    while (contents->length <= bytes_max && (length = read_soon(fd, chunk, sizeof chunk)) > 0) {
        buffer_append(contents, (Bytes){chunk, (size_t)length});
    }
    struct stat status;
    bool is_read = length >= 0 || path_failure("read", path, problem);
    if (is_read && contents->length == 0 && fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode)) {
        is_read = FAIL(problem, "Cannot read %s: it is a pipe, and nothing is writing to it.", path);
    }
    close(fd);
    return is_read &&
           (contents->length <= bytes_max || FAIL(problem, "%s is larger than %zu KiB.", path, bytes_max / 1024));
}

bool file_check_regular(const char *path, Problem *problem) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(problem, "Cannot read %s: it is %s, not a file.", path,
                S_ISDIR(status.st_mode) ? "a folder" : "a pipe, a socket or a device");
}

bool file_write(const char *path, Bytes contents, Problem *problem) {
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    ssize_t length = fd < 0 ? -1 : 0;
    while (length >= 0 && contents.length > 0 && (length = write(fd, contents.data, contents.length)) > 0) {
        contents = bytes_after(contents, (size_t)length);
    }
    bool is_written = length >= 0 || path_failure("write", path, problem);
    if (fd >= 0) {
        close(fd);
    }
    return is_written;
}

static bool file_holds(const char *path, Bytes contents) {
    Buffer old = {0};
    bool is_same = file_read(path, contents.length, &old, &(Problem){""}) && old.length == contents.length &&
                   (old.length == 0 || memcmp(old.data, contents.data, old.length) == 0);
    buffer_free(&old);
    return is_same;
}

bool file_replace(const char *path, Bytes contents, Problem *problem) {
    if (file_holds(path, contents)) {
        return true;
    }
    Path draft;
    text_format(draft.text, sizeof draft.text, "%s" PARTIAL_MARK "new", path);
    bool is_replaced = file_write(draft.text, contents, problem) &&
                       (rename(draft.text, path) == 0 || path_failure("write", path, problem));
    if (!is_replaced) {
        unlink(draft.text);
    }
    return is_replaced;
}
