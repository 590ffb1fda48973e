// A restore unpacks beside the old files and only then swaps them, by renames alone. A marker stands during the swap,
// so that no server starts on half of each. Nothing old is ever deleted.
#include "server/io/backups.h"

#include "common/base/text.h"
#include "server/io/data_folder.h"
#include "server/store/archive.h"
#include "server/store/store.h"
#include "server/store/store_files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { STORED_PATH_MAX = 2048, OPEN_FOLDERS_MAX = 16 };

static bool is_safe_path(const char *path) {
    if (strlen(path) > STORED_PATH_MAX) {
        return false;
    }
    Path enclosed;
    Path top;
    text_format(enclosed.text, sizeof enclosed.text, "/%s/", path);
    text_format(top.text, sizeof top.text, "%.*s", (int)strcspn(path, "/"), path);
    return !strstr(enclosed.text, "//") && !strstr(enclosed.text, "/./") && !strstr(enclosed.text, "/../") &&
           !data_entry_stays(top.text) && !store_owns_file(top.text);
}

static bool check_file(const void *backup, const char *path, Bytes contents, Problem *problem) {
    (void)contents;
    return is_safe_path(path) ||
           FAIL(problem, "%s holds a file that has no place in a data folder: '%s'.", (const char *)backup, path);
}

static bool write_file(const char *file, Bytes contents, Problem *problem) {
    int fd = open(file, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    ssize_t length = fd < 0 ? -1 : 0;
    while (length >= 0 && contents.length > 0 && (length = write(fd, contents.data, contents.length)) > 0) {
        contents = bytes_after(contents, (size_t)length);
    }
    bool is_written = length >= 0 || path_failure("write", file, problem);
    if (fd >= 0) {
        close(fd);
    }
    return is_written;
}

static bool unpack_file(const void *stage, const char *path, Bytes contents, Problem *problem) {
    Path file = path_join(stage, path);
    return path_make_folder(folder_of(file.text).text, problem) && write_file(file.text, contents, problem);
}

// One call covers every file and folder that was unpacked or moved.
static bool sync_everything(const char *folder, Problem *problem) {
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_synced = (fd >= 0 && syncfs(fd) == 0) || path_failure("write", folder, problem);
    if (fd >= 0) {
        close(fd);
    }
    return is_synced;
}

static bool unpack(Archive *archive, const char *stage, Problem *problem) {
    Path database = path_join(stage, DATABASE_FILE);
    // The empty file comes first because the store would make one that others can read.
    return unpack_file(stage, DATABASE_FILE, (Bytes){0}, problem) && archive_extract(archive, database.text, problem) &&
           archive_visit(archive, unpack_file, stage, problem) && sync_everything(stage, problem);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static bool remove_tree(const char *folder) {
    return nftw(folder, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT;
}

typedef struct Swap {
    const char *data;
    const char *stage;
    const char *backup;
    Path *kept;
} Swap;

static bool move_entry(const char *from, const char *to, const char *name, Problem *problem) {
    Path path = path_join(from, name);
    return rename(path.text, path_join(to, name).text) == 0 || path_failure("move", path.text, problem);
}

static bool make_kept_folder(const Swap *swap, Problem *problem) {
    Stamp now = stamp_of(time(NULL));
    text_format(swap->kept->text, sizeof swap->kept->text, "%s/" KEPT_PREFIX "%s-XXXXXX", swap->data, now.text);
    return mkdtemp(swap->kept->text) || path_failure("write in", swap->data, problem);
}

// The backup itself stays where it is if it can, so that the same command can be run again.
static bool is_backup_to_leave(const Swap *swap, const char *name) {
    return path_is_same_file(path_join(swap->data, name).text, swap->backup) &&
           access(path_join(swap->stage, name).text, F_OK) != 0;
}

static bool keep_entry(void *context, const char *name, Problem *problem) {
    const Swap *swap = context;
    if (data_entry_stays(name) || is_backup_to_leave(swap, name)) {
        return true;
    }
    return (swap->kept->text[0] != '\0' || make_kept_folder(swap, problem)) &&
           move_entry(swap->data, swap->kept->text, name, problem);
}

static bool install_entry(void *context, const char *name, Problem *problem) {
    const Swap *swap = context;
    return move_entry(swap->stage, swap->data, name, problem);
}

static bool swap_in(Swap *swap, Problem *problem) {
    Path marker = path_join(swap->data, RESTORE_MARKER);
    return write_file(marker.text, (Bytes){0}, problem) && path_sync(swap->data, problem) &&
           folder_visit(swap->data, keep_entry, swap, problem) &&
           folder_visit(swap->stage, install_entry, swap, problem) && sync_everything(swap->data, problem) &&
           (unlink(marker.text) == 0 || path_failure("remove", marker.text, problem)) && path_sync(swap->data, problem);
}

bool backup_restore(const char *file, const char *data, Path *kept, Problem *problem) {
    kept->text[0] = '\0';
    Path stage = path_join(data, RESTORE_STAGE);
    Archive *archive = archive_open(file, problem);
    if (!archive || !archive_visit(archive, check_file, file, problem)) {
        archive_close(archive);
        return false;
    }
    bool is_unpacked = (remove_tree(stage.text) || path_failure("remove", stage.text, problem)) &&
                       unpack(archive, stage.text, problem);
    archive_close(archive);
    bool is_restored = is_unpacked && swap_in(&(Swap){data, stage.text, file, kept}, problem);
    remove_tree(stage.text);
    return is_restored;
}
