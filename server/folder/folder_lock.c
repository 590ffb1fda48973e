#include "server/folder/folder_lock.h"

#include "common/base/text.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_both(const FolderLock *lock) {
    if (lock->file_fd >= 0) {
        close(lock->file_fd);
    }
    if (lock->folder_fd >= 0) {
        close(lock->folder_fd);
    }
}

bool folder_check_owner(const char *data, const char *deed, Problem *problem) {
    struct stat folder;
    return geteuid() != 0 || stat(data, &folder) != 0 || folder.st_uid == 0 ||
           FAIL(problem, "%s belongs to another user, whose server could not read root's files: %s as that user.", data,
                deed);
}

bool folder_lock(const char *data, FolderLock *lock, Problem *problem) {
    lock->is_contested = false;
    if (!path_make_folder(data, problem)) {
        return false;
    }
    Path file = path_join(data, LOCK_FILE);
    *lock = (FolderLock){.file_fd = -1, .was_used = path_exists(file.text)};
    lock->folder_fd = open(data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->folder_fd < 0 || access(data, W_OK) != 0 ||
        (lock->file_fd = open(file.text, O_RDWR | O_CREAT | O_CLOEXEC, 0600)) < 0) {
        path_failure("write in the data folder", data, problem);
    } else if (flock(lock->folder_fd, LOCK_EX | LOCK_NB) != 0 || flock(lock->file_fd, LOCK_EX | LOCK_NB) != 0 ||
               folder_has_server(data)) {
        lock->is_contested = true;
        problem_set(problem, "The data folder %s is locked: another server is already using it.", data);
    } else {
        return true;
    }
    close_both(lock);
    return false;
}

void folder_unlock(const FolderLock *lock, const char *data) {
    if (!lock->was_used && folder_lock_holds(lock, data) && !path_exists(path_join(data, INVENTORY_FILE).text)) {
        unlink(path_join(data, LOCK_FILE).text);
    }
    close_both(lock);
}

bool folder_lock_holds(const FolderLock *lock, const char *data) {
    struct stat locked;
    struct stat named;
    return fstat(lock->folder_fd, &locked) == 0 && stat(data, &named) == 0 && locked.st_dev == named.st_dev &&
           locked.st_ino == named.st_ino;
}

bool folder_has_server(const char *data) {
    int fd = unix_socket_connect(data, ADMIN_SOCKET);
    return fd >= 0 && close(fd) == 0;
}

bool folder_lock_note_config(const char *data, const char *config, Problem *problem) {
    // It is written in place, since the lock is on this very file.
    return text_equal(folder_lock_noted_config(data).text, config) ||
           file_write(path_join(data, LOCK_FILE).text, bytes_of_text(config), problem);
}

Path folder_lock_noted_config(const char *data) {
    Buffer noted = {0};
    Path path = {""};
    if (file_read(path_join(data, LOCK_FILE).text, sizeof path.text - 1, &noted, &(Problem){""}) && noted.length > 0) {
        memcpy(path.text, noted.data, noted.length);
    }
    buffer_free(&noted);
    return path;
}
