#include "proto/folder/reading.h"

#include "common/base/text.h"
#include "proto/net/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { PIPE_WAIT_MS = 2000 };

bool file_read(const char *path, size_t bytes_max, Buffer *contents, Problem *problem) {
    errno = file_read_start(path, bytes_max, PIPE_WAIT_MS, contents);
    if (errno != 0) {
        return path_failure("read", path, problem);
    }
    struct stat status;
    if (contents->length == 0 && stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) {
        return FAIL(problem, "Cannot read %s: it is a pipe, and nothing is writing to it.", path);
    }
    return contents->length <= bytes_max || FAIL(problem, "%s is larger than %zu KiB.", path, bytes_max / 1024);
}

bool file_check_regular(const char *path, Problem *problem) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(problem, "Cannot read %s: it is %s, not a file.", path,
                S_ISDIR(status.st_mode) ? "a folder" : "a pipe, a socket or a device");
}

bool folder_visit(const char *folder, EntryVisitor *visit, void *context, Problem *problem) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    bool succeeded = count >= 0 || path_failure("read", folder, problem);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        succeeded = succeeded && (text_equal(name, ".") || text_equal(name, "..") || visit(context, name, problem));
        free(entries[i]);
    }
    free(entries);
    return succeeded;
}

bool path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_failure(const char *verb, const char *path, Problem *problem) {
    bool is_full = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    return FAIL(problem, "Cannot %s %s: %s.", verb, path, is_full ? "the disk is full" : strerror(errno));
}
