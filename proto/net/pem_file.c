#include "proto/net/pem_file.h"

#include "common/base/text.h"
#include "proto/net/files.h"
#include "proto/net/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool sync_folder_of(const char *file) {
    Path path;
    text_copy(path.text, sizeof path.text, file);
    int folder = open(dirname(path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_synced = folder >= 0 && fsync(folder) == 0;
    if (folder >= 0) {
        close(folder);
    }
    return is_synced;
}

bool pem_file_replace(const char *file, BIO *pem) {
    Path draft;
    text_format(draft.text, sizeof draft.text, "%s.XXXXXX", file);
    int fd = mkostemp(draft.text, O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    char *text = NULL;
    long length = BIO_get_mem_data(pem, &text);
    errno = file_write_all(fd, (Bytes){(const uint8_t *)text, (size_t)length});
    bool is_written = errno == 0 && fsync(fd) == 0 && rename(draft.text, file) == 0 && sync_folder_of(file);
    int error = errno;
    close(fd);
    if (!is_written) {
        unlink(draft.text);
    }
    errno = error;
    return is_written;
}
