// A restore unpacks beside the old files and only then swaps them, by renames alone. A marker stands during the swap,
// so that no server starts on half of each. Nothing old is ever deleted.
#include "server/backup/restore.h"

#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/backup/backups.h"
#include "server/backup/inventory.h"
#include "server/folder/files.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { OPEN_FOLDERS_MAX = 16 };

static bool unpack_file(const void *stage, const char *path, Bytes contents, Problem *problem) {
    Path file = path_join(stage, path);
    return path_make_folder(folder_of(file.text).text, problem) && file_write(file.text, contents, problem);
}

// One call covers every file and folder that was unpacked or moved.
static bool sync_everything(const char *folder, Problem *problem) {
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_synced = (fd >= 0 && platform_sync_file_system(fd)) || path_failure("write", folder, problem);
    if (fd >= 0) {
        close(fd);
    }
    return is_synced;
}

static bool finish_stage(const char *stage, Problem *problem) {
    bool has_settings = path_exists(path_join(stage, CONFIG_FILE).text);
    return inventory_write(stage, inventory_read(stage), problem) &&
           (!has_settings || unpack_file(stage, RESTORED_SETTINGS_MARKER, (Bytes){0}, problem));
}

static bool unpack(Archive *archive, const char *stage, Problem *problem) {
    Path database = path_join(stage, DATABASE_FILE);
    // The empty file comes first because the store would make one that others can read.
    return unpack_file(stage, DATABASE_FILE, (Bytes){0}, problem) && archive_extract(archive, database.text, problem) &&
           archive_visit(archive, unpack_file, stage, problem) && finish_stage(stage, problem) &&
           sync_everything(stage, problem);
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

// The folder to keep it in is made for the first entry.
static bool move_aside(const char *folder, const char *name, Path *kept, Problem *problem) {
    if (kept->text[0] == '\0') {
        text_format(kept->text, sizeof kept->text, "%s/" KEPT_PREFIX "%s-XXXXXX", folder, stamp_of(time(NULL)).text);
        if (!mkdtemp(kept->text)) {
            return path_failure("write in", folder, problem);
        }
    }
    return move_entry(folder, kept->text, name, problem);
}

// Unless the backup has one of that name, these stay: the key, so that the server is still the one that its players
// know, the database's password, and the backup itself, so that the same command can be run again.
static bool is_to_leave(const Swap *swap, const char *name) {
    return (text_equal(name, KEY_FILE) || text_equal(name, PASSWORD_FILE) ||
            path_is_same_file(path_join(swap->data, name).text, swap->backup)) &&
           !path_exists(path_join(swap->stage, name).text);
}

static bool keep_entry(void *context, const char *name, Problem *problem) {
    const Swap *swap = context;
    return data_entry_stays(name) || is_to_leave(swap, name) || move_aside(swap->data, name, swap->kept, problem);
}

static bool install_entry(void *context, const char *name, Problem *problem) {
    const Swap *swap = context;
    return move_entry(swap->stage, swap->data, name, problem);
}

static bool swap_in(Swap *swap, Problem *problem) {
    Path marker = path_join(swap->data, RESTORE_MARKER);
    return file_write(marker.text, (Bytes){0}, problem) && path_sync(swap->data, problem) &&
           folder_visit(swap->data, keep_entry, swap, problem) &&
           folder_visit(swap->stage, install_entry, swap, problem) && sync_everything(swap->data, problem) &&
           (unlink(marker.text) == 0 || path_failure("remove", marker.text, problem)) && path_sync(swap->data, problem);
}

bool restore_backup(const char *file, const char *data, Path *kept, Problem *problem) {
    kept->text[0] = '\0';
    Path stage = path_join(data, RESTORE_STAGE);
    Archive *archive = backup_open(file, problem);
    if (!archive) {
        return false;
    }
    bool is_unpacked = (remove_tree(stage.text) || path_failure("remove", stage.text, problem)) &&
                       unpack(archive, stage.text, problem);
    archive_close(archive);
    bool is_restored = is_unpacked && swap_in(&(Swap){data, stage.text, file, kept}, problem);
    remove_tree(stage.text);
    return is_restored;
}

void restore_discard_partial(const char *data) {
    remove_tree(path_join(data, RESTORE_STAGE).text);
}

static bool move_aside_if_there(const char *data, const char *name, Path *kept, Problem *problem) {
    return !path_exists(path_join(data, name).text) || move_aside(data, name, kept, problem);
}

static bool unpack_key(const void *stage, const char *path, Bytes contents, Problem *problem) {
    return !text_equal(path, KEY_FILE) || unpack_file(stage, path, contents, problem);
}

bool restore_key(const char *file, const char *data, Path *kept, Problem *problem) {
    kept->text[0] = '\0';
    Path stage = path_join(data, RESTORE_STAGE);
    Archive *archive = backup_open(file, problem);
    bool is_restored =
        archive &&
        (archive_holds(file, KEY_FILE) || FAIL(problem, "%s holds no " KEY_FILE ": try another backup.", file)) &&
        archive_visit(archive, unpack_key, stage.text, problem) && sync_everything(stage.text, problem) &&
        move_aside_if_there(data, KEY_FILE, kept, problem) && move_entry(stage.text, data, KEY_FILE, problem) &&
        path_sync(data, problem);
    archive_close(archive);
    remove_tree(stage.text);
    return is_restored;
}

typedef struct Selection {
    const char *folder;
    bool (*is_wanted)(const char *name);
    Path *kept;
} Selection;

static bool move_aside_if_wanted(void *context, const char *name, Problem *problem) {
    const Selection *selection = context;
    return !selection->is_wanted(name) || move_aside(selection->folder, name, selection->kept, problem);
}

static bool move_all_aside(Selection selection, Problem *problem) {
    return !path_exists(selection.folder) || folder_visit(selection.folder, move_aside_if_wanted, &selection, problem);
}

bool set_aside(const char *data, bool (*is_wanted)(const char *name), Path *kept, Problem *problem) {
    return move_all_aside((Selection){data, is_wanted, kept}, problem) && path_sync(data, problem);
}

// The inventory is written last, so that no server starts while this is half done. The backups stay within their own
// folder, which may be on another disk.
bool set_game_aside(const char *data, Path *kept, Buffer *report, Problem *problem) {
    kept->text[0] = '\0';
    Path backups = path_join(data, BACKUPS_FOLDER);
    Path kept_backups = {""};
    Inventory inventory = inventory_read(data);
    if (!inventory_write(data, inventory, problem) ||
        !move_all_aside((Selection){data, store_owns_file, kept}, problem) ||
        !move_aside_if_there(data, WORLD_FILE, kept, problem) ||
        !move_all_aside((Selection){backups.text, backup_is_automatic, &kept_backups}, problem)) {
        return false;
    }
    if (kept_backups.text[0] != '\0') {
        buffer_print_line(report, "The old game's backups are in %s.", kept_backups.text);
    }
    unlink(path_join(data, LAST_BACKUP_MARKER).text);
    unlink(path_join(data, FAILED_BACKUP_MARKER).text);
    inventory.has_database = false;
    return sync_everything(data, problem) && inventory_write(data, inventory, problem);
}

bool set_key_aside(const char *data, Path *kept, Problem *problem) {
    kept->text[0] = '\0';
    Inventory inventory = inventory_read(data);
    inventory.has_key = false;
    return move_aside_if_there(data, KEY_FILE, kept, problem) && inventory_write(data, inventory, problem);
}
