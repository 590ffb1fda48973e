#include "server/io/metrics_file.h"

#include "common/base/text.h"
#include "proto/net/files.h"
#include "proto/net/platform.h"
#include "server/folder/data_folder.h"
#include "server/runtime/metrics.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RESERVED_BYTES = 16 * 1024 }; // about twice the text's length

static bool replace(const char *path, const Buffer *text, Problem *problem) {
    Path draft;
    text_format(draft.text, sizeof draft.text, "%s.new", path);
    // The exporter runs as another user, and the metrics hold no secret.
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0644);
    if (fd < 0) {
        return path_failure("write the metrics to", path, problem);
    }
    platform_reserve(fd, RESERVED_BYTES); // room for a longer text once the disk is full
    errno = fchmod(fd, 0644) == 0 ? file_write_all(fd, buffer_bytes(text)) : errno;
    bool is_written =
        (errno == 0 && rename(draft.text, path) == 0) || path_failure("write the metrics to", path, problem);
    close(fd);
    if (!is_written) {
        unlink(draft.text);
    }
    return is_written;
}

// Empty lines cover the rest of the old text, since cutting the file would give up its reserved room.
static bool overwrite(const char *path, Buffer *text) {
    int fd = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    struct stat status;
    bool is_written = fstat(fd, &status) == 0 && status.st_size <= RESERVED_BYTES;
    while (is_written && text->length < (size_t)status.st_size) {
        buffer_append(text, bytes_of_text("\n"));
    }
    is_written = is_written && file_write_all(fd, buffer_bytes(text)) == 0;
    close(fd);
    if (!is_written) {
        unlink(path);
    }
    return is_written;
}

bool metrics_file_write(const char *path, const Runtime *runtime, Problem *problem) {
    Buffer text = {0};
    metrics_add(&text, "up", "1 while the server runs.", runtime != NULL);
    if (runtime) {
        metrics_describe(runtime, &text);
    }
    bool is_written = replace(path, &text, problem) || overwrite(path, &text);
    buffer_free(&text);
    return is_written;
}
