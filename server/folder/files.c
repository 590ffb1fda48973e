#include "server/folder/files.h"

#include "common/base/text.h"
#include "proto/net/files.h"
#include "server/folder/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_write(const char *path, Bytes contents, Problem *problem) {
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
    errno = fd < 0 ? errno : file_write_all(fd, contents);
    bool is_written = errno == 0 || path_failure("write", path, problem);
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
