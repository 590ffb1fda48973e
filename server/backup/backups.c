#include "server/backup/backups.h"

#include "common/base/text.h"
#include "proto/net/platform.h"
#include "server/backup/copying.h"
#include "server/backup/world_folder.h"
#include "server/config/config.h"
#include "server/folder/files.h"
#include "server/folder/folder_lock.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define MIGRATION_PREFIX "format-"

// What a backup holds beside the database.
enum { FILES_MAX = 10000, FILES_MIB_MAX = 256, DEPTH_MAX = 8, STORED_PATH_MAX = 2048 };

typedef struct Packing {
    Archive *archive;
    const char *data;
    int file_count;
    int64_t bytes;
} Packing;

typedef struct PackedFolder {
    Packing *packing;
    const char *prefix; // the folder's path within the data folder: empty, or ending in a slash
    int depth;
} PackedFolder;

// An editor's copy of a file lies beside it, and has its name within its own. A name with no dot could be within any.
static bool is_config_or_copy(const Packing *packing, const char *file) {
    Path config = folder_lock_noted_config(packing->data);
    const char *slash = strrchr(config.text, '/');
    return path_is_same_file(file, config.text) ||
           (slash && strchr(slash, '.') && strstr(strrchr(file, '/'), slash + 1) &&
            path_is_same_file(folder_of(file).text, folder_of(config.text).text));
}

static bool pack_file(Packing *packing, const char *file, const char *stored_path, int64_t size, Problem *problem) {
    const int64_t bytes_max = (int64_t)FILES_MIB_MAX * 1024 * 1024;
    packing->bytes += size;
    if (++packing->file_count > FILES_MAX || packing->bytes > bytes_max) {
        return FAIL(problem, "A backup holds at most %d files and %d MiB beside the database: move %s elsewhere.",
                    FILES_MAX, FILES_MIB_MAX, file);
    }
    Buffer contents = {0};
    bool is_read = file_read(file, (size_t)bytes_max, &contents, problem);
    if (is_config_or_copy(packing, file)) {
        config_cut_passwords(&contents); // a host sets store.url before the game leaves SQLite
    }
    bool is_packed = is_read ? archive_add(packing->archive, stored_path, buffer_bytes(&contents), problem)
                             : access(file, F_OK) != 0; // it went while we looked, as a file being replaced does
    buffer_free(&contents);
    return is_packed;
}

// Closing any descriptor of the database would drop this process's locks on it, so a link to it is never opened.
static bool is_the_database(const Packing *packing, const char *file) {
    return path_is_same_file(file, path_join(packing->data, DATABASE_FILE).text);
}

// The backup has those settings already, without store.url.
static bool may_hold_password(const Packing *packing, const char *file, const char *name) {
    return strstr(name, CONFIG_FILE) || strstr(name, PASSWORD_FILE) ||
           (folder_has_world(packing->data) && is_config_or_copy(packing, file));
}

bool backup_is_named(const char *name) {
    return fnmatch("*" BACKUP_ENDING, name, 0) == 0;
}

bool backup_is_automatic(const char *name) {
    return platform_matches("@(" SCHEDULED_PREFIX "|" MIGRATION_PREFIX ")*" BACKUP_ENDING, name);
}

static bool is_left_out(const PackedFolder *folder, const char *name) {
    bool is_left_out_at_top = data_entry_stays(name) || store_owns_file(name) || text_equal(name, CONFIG_FILE) ||
                              text_equal(name, LAST_RUN_FOLDER) || text_equal(name, WORLD_FILE);
    return (folder->depth == 0 && is_left_out_at_top) || backup_is_named(name) || strstr(name, PARTIAL_MARK) != NULL;
}

// Links are followed, since what they lead to would be missing on another machine.
static bool pack_entry(void *context, const char *name, Problem *problem) {
    const PackedFolder *folder = context;
    Path within;
    text_format(within.text, sizeof within.text, "%s%s", folder->prefix, name);
    Path path = path_join(folder->packing->data, within.text);
    struct stat status;
    if (is_left_out(folder, name)) {
        return true;
    }
    if (stat(path.text, &status) != 0) {
        return errno == ENOENT || path_failure("read", path.text, problem);
    }
    if (!S_ISDIR(status.st_mode)) {
        return !S_ISREG(status.st_mode) || is_the_database(folder->packing, path.text) ||
               may_hold_password(folder->packing, path.text, name) ||
               pack_file(folder->packing, path.text, within.text, status.st_size, problem);
    }
    if (folder->depth == DEPTH_MAX) {
        return FAIL(problem, "A backup holds folders at most %d deep: move %s elsewhere.", DEPTH_MAX, path.text);
    }
    text_append(within.text, sizeof within.text, "/");
    return folder_visit(path.text, pack_entry, &(PackedFolder){folder->packing, within.text, folder->depth + 1},
                        problem);
}

static bool pack(BackupSource source, const char *database, const char *partial, const char *name, Problem *problem) {
    Packing packing = {.archive = archive_create(database, partial, name, problem), .data = source.data};
    bool is_packed =
        packing.archive && folder_visit(source.data, pack_entry, &(PackedFolder){&packing, "", 0}, problem) &&
        (source.settings.length == 0 || archive_add(packing.archive, CONFIG_FILE, source.settings, problem)) &&
        archive_seal(packing.archive, problem);
    archive_close(packing.archive);
    return is_packed;
}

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

Archive *backup_open(const char *file, Problem *problem) {
    Archive *archive = file_check_regular(file, problem) ? archive_open(file, problem) : NULL;
    if (archive && !archive_visit(archive, check_file, file, problem)) {
        archive_close(archive);
        return NULL;
    }
    return archive;
}

bool backup_verify(const char *file, Problem *problem) {
    Archive *archive = backup_open(file, problem);
    archive_close(archive);
    return archive != NULL;
}

// SQLite copies a damaged index without complaint, and a restore would refuse the copy.
static bool verify_copy(const char *database, const char *partial, Problem *problem) {
    if (backup_verify(partial, problem)) {
        return true;
    }
    return store_is_damaged(database, false, NULL)
               ? FAIL(problem, "%s is damaged, so no backup that could be restored can be made of it.", database)
               : FAIL(problem, "The copy was thrown away, since it did not read back as it was written. %s",
                      problem->text);
}

typedef struct PartialSweep {
    Path folder;
    const char *name; // whose partial files go; NULL for those of every automatic backup
} PartialSweep;

static bool discard_partial(void *context, const char *name, Problem *problem) {
    (void)problem;
    const PartialSweep *sweep = context;
    const char *mark = strstr(name, PARTIAL_MARK);
    char whole[NAME_MAX + 1];
    text_format(whole, sizeof whole, "%.*s", mark ? (int)(mark - name) : 0, name);
    if (mark && platform_matches(PARTIAL_MARK "+([[:alnum:]])?(-journal|-wal|-shm)", mark) &&
        (sweep->name ? text_equal(whole, sweep->name) : backup_is_automatic(whole))) {
        unlink(path_join(sweep->folder.text, name).text);
    }
    return true;
}

static void discard_partials(PartialSweep sweep) {
    folder_visit(sweep.folder.text, discard_partial, &sweep, &(Problem){""});
}

void backup_discard_partials(const char *data) {
    discard_partials((PartialSweep){path_join(data, BACKUPS_FOLDER), NULL});
}

static Path with_ending(const char *file, const char *ending) {
    Path path;
    text_format(path.text, sizeof path.text, "%s%s", file, ending);
    return path;
}

static bool publish(const char *partial, const char *file, Problem *problem) {
    return platform_rename_to_new(partial, file) || path_failure("write", file, problem);
}

static bool has_world(BackupSource source) {
    return source.store_url && source.store_url[0] != '\0';
}

static bool check_source(BackupSource source, Problem *problem) {
    Path database = path_join(source.data, DATABASE_FILE);
    if (has_world(source) || folder_has_world(source.data)) {
        return has_world(source) ||
               FAIL(problem, "The game of %s is in PostgreSQL: give --set store.url=URL.", source.data);
    }
    return (access(database.text, R_OK) == 0 || path_failure("read the game in", source.data, problem)) &&
           file_check_regular(database.text, problem);
}

bool backup_make(BackupSource source, const char *file, Problem *problem) {
    if (access(file, F_OK) == 0) {
        return FAIL(problem, "%s already exists, and a backup replaces nothing: choose another name.", file);
    }
    if (!check_source(source, problem)) {
        return false;
    }
    const char *slash = strrchr(file, '/');
    discard_partials((PartialSweep){folder_of(file), slash ? slash + 1 : file});
    Path partial = with_ending(file, PARTIAL_MARK "XXXXXX");
    int fd = mkostemp(partial.text, O_CLOEXEC);
    if (fd < 0) {
        return path_failure("write", file, problem);
    }
    close(fd);
    Path database = has_world(source) ? with_ending(partial.text, "world") : path_join(source.data, DATABASE_FILE);
    bool is_made = (!has_world(source) || copy_snapshot(source.data, source.store_url, database.text, problem)) &&
                   pack(source, database.text, partial.text, file, problem) && path_sync(partial.text, problem) &&
                   verify_copy(database.text, partial.text, problem) && publish(partial.text, file, problem);
    store_discard(partial.text);
    if (has_world(source)) {
        store_discard(database.text);
    }
    return is_made && path_sync(folder_of(file).text, problem);
}

static Path automatic_path(BackupSource source, const char *prefix, int64_t time_s) {
    Path path;
    text_format(path.text, sizeof path.text, "%s/" BACKUPS_FOLDER "/%s%s" BACKUP_ENDING, source.data, prefix,
                stamp_of(time_s).text);
    return path;
}

bool backup_make_automatic(BackupSource source, const char *prefix, int64_t time_s, Path *made, Problem *problem) {
    Path file = automatic_path(source, prefix, time_s);
    if (access(source.data, W_OK) != 0) {
        return path_failure("write in", source.data, problem); // a folder that has gone is not made again
    }
    if (!path_make_folder(folder_of(file.text).text, problem) || !backup_make(source, file.text, problem)) {
        return false;
    }
    *made = file;
    return true;
}

void backup_note_made(const char *data) {
    struct stat folder;
    Path marker = path_join(data, LAST_BACKUP_MARKER);
    if (stat(data, &folder) == 0 && folder.st_uid == geteuid()) { // the server could not write in one of root's
        path_make_folder(folder_of(marker.text).text, &(Problem){""});
    }
    unlink(marker.text);
    file_write(marker.text, (Bytes){0}, &(Problem){""});
}

bool backup_before_migration(BackupSource source, Path *made, Problem *problem) {
    made->text[0] = '\0';
    Path database = path_join(source.data, DATABASE_FILE);
    int format = store_outdated_format(database.text);
    if (format == 0) {
        return true;
    }
    // It is named for the database's last change, so a server that fails to start again and again makes only one.
    char prefix[32];
    text_format(prefix, sizeof prefix, MIGRATION_PREFIX "%d-", format);
    int64_t changed_s = store_changed_s(database.text);
    Path earlier = automatic_path(source, prefix, changed_s);
    while (path_exists(earlier.text)) {
        if (backup_verify(earlier.text, problem)) {
            return true;
        }
        earlier = automatic_path(source, prefix, ++changed_s);
    }
    if (!backup_make_automatic(source, prefix, changed_s, made, problem)) {
        return FAIL(problem, "The game was not upgraded, since it could not be backed up first. %s", problem->text);
    }
    backup_note_made(source.data);
    return true;
}
