#include "server/folder/data_folder.h"

#include "common/base/memory.h"
#include "common/base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

NameStamp stamp_of(int64_t time_s) {
    NameStamp stamp = {""};
    struct tm parts;
    if (gmtime_r(&(time_t){time_s}, &parts)) {
        (void)strftime(stamp.text, sizeof stamp.text, STAMP_FORMAT, &parts);
    }
    return stamp;
}

bool data_entry_stays(const char *name) {
    static const char *const names[] = {LOCK_FILE,     GAME_SOCKET,    ADMIN_SOCKET, BACKUPS_FOLDER,
                                        RESTORE_STAGE, RESTORE_MARKER, "lost+found"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_equal(name, names[i])) {
            return true;
        }
    }
    return fnmatch(KEPT_PREFIX "*", name, 0) == 0;
}

Path folder_of(const char *file) {
    Path copy;
    Path folder;
    text_copy(copy.text, sizeof copy.text, file);
    text_copy(folder.text, sizeof folder.text, dirname(copy.text));
    return folder;
}

bool path_is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool path_sync(const char *path, Problem *problem) {
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    // Some file systems cannot sync a folder, and say so with EINVAL.
    bool is_synced = (fd >= 0 && (fsync(fd) == 0 || errno == EINVAL)) || path_failure("write", path, problem);
    if (fd >= 0) {
        close(fd);
    }
    return is_synced;
}
