#include "server/io/metrics_file.h"

#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/folder/data_folder.h"
#include "server/runtime/metrics.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RESERVED_BYTES = 16 * 1024 }; // about twice the figures' length

static bool write_whole(int fd, const Buffer *text) {
    ssize_t length = 0;
    for (Bytes rest = buffer_bytes(text); rest.length > 0; rest = bytes_after(rest, (size_t)length)) {
        if ((length = write(fd, rest.data, rest.length)) <= 0) {
            return false;
        }
    }
    return true;
}

static bool replace(const char *path, const Buffer *text, Problem *problem) {
    Path draft;
    text_format(draft.text, sizeof draft.text, "%s.new", path);
    // The exporter runs as another user, and the figures hold no secret.
    int fd = open(draft.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0644);
    if (fd < 0) {
        return path_failure("write the metrics to", path, problem);
    }
    platform_reserve(fd, RESERVED_BYTES); // room for longer figures once the disk is full
    bool is_written = (fchmod(fd, 0644) == 0 && write_whole(fd, text) && rename(draft.text, path) == 0) ||
                      path_failure("write the metrics to", path, problem);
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
    is_written = is_written && write_whole(fd, text);
    close(fd);
    if (!is_written) {
        unlink(path);
    }
    return is_written;
}

bool metrics_file_write(const char *path, const Runtime *runtime, Problem *problem) {
    Buffer text = {0};
    buffer_print_line(&text, "# HELP lanternwild_up 1 while the server runs.");
    buffer_print_line(&text, "# TYPE lanternwild_up gauge");
    buffer_print_line(&text, "lanternwild_up %d", runtime != NULL);
    if (runtime) {
        metrics_describe(runtime, &text);
    }
    bool is_written = replace(path, &text, problem) || overwrite(path, &text);
    buffer_free(&text);
    return is_written;
}
