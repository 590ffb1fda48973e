#include "server/io/backups.h"

#include "common/base/text.h"
#include "server/io/data_folder.h"
#include "server/io/files.h"
#include "server/store/archive.h"
#include "server/store/store.h"
#include "server/store/store_files.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define ENDING ".backup"
#define PARTIAL ".partial-"
#define SCHEDULED "scheduled-"

// What a backup holds beside the database.
enum { FILES_MAX = 10000, FILES_MIB_MAX = 256, DEPTH_MAX = 8 };

typedef struct Packing {
    Archive *archive;
    const char *data;
    int file_count;
    int64_t bytes;
} Packing;

typedef struct Level {
    Packing *packing;
    const char *prefix; // the folder's path within the data folder: empty, or ending in a slash
    int depth;
} Level;

static bool pack_file(Packing *packing, const char *file, const char *stored_path, int64_t size, Problem *problem) {
    const int64_t bytes_max = (int64_t)FILES_MIB_MAX * 1024 * 1024;
    packing->bytes += size;
    if (++packing->file_count > FILES_MAX || packing->bytes > bytes_max) {
        return FAIL(problem, "A backup holds at most %d files and %d MiB beside the database: move %s elsewhere.",
                    FILES_MAX, FILES_MIB_MAX, file);
    }
    Buffer contents = {0};
    bool is_packed = file_read(file, (size_t)bytes_max, &contents, problem)
                         ? archive_add(packing->archive, stored_path, buffer_bytes(&contents), problem)
                         : access(file, F_OK) != 0; // it went while we looked, as a file being replaced does
    buffer_free(&contents);
    return is_packed;
}

// Closing any descriptor of the database would drop this process's locks on it, so a link to it is never opened.
static bool is_the_database(const Packing *packing, const char *file) {
    return path_is_same_file(file, path_join(packing->data, DATABASE_FILE).text);
}

static bool is_left_out(const Level *level, const char *name) {
    return (level->depth == 0 && (data_entry_stays(name) || store_owns_file(name))) ||
           fnmatch("*" ENDING, name, 0) == 0 || strstr(name, PARTIAL) != NULL;
}

// Links are followed, since what they lead to would be missing on another machine.
static bool pack_entry(void *context, const char *name, Problem *problem) {
    const Level *level = context;
    Path within;
    text_format(within.text, sizeof within.text, "%s%s", level->prefix, name);
    Path path = path_join(level->packing->data, within.text);
    struct stat status;
    if (is_left_out(level, name)) {
        return true;
    }
    if (stat(path.text, &status) != 0) {
        return errno == ENOENT || path_failure("read", path.text, problem);
    }
    if (!S_ISDIR(status.st_mode)) {
        return !S_ISREG(status.st_mode) || is_the_database(level->packing, path.text) ||
               pack_file(level->packing, path.text, within.text, status.st_size, problem);
    }
    if (level->depth == DEPTH_MAX) {
        return FAIL(problem, "A backup holds folders at most %d deep: move %s elsewhere.", DEPTH_MAX, path.text);
    }
    text_append(within.text, sizeof within.text, "/");
    return folder_visit(path.text, pack_entry, &(Level){level->packing, within.text, level->depth + 1}, problem);
}

static bool pack_config(Packing *packing, const char *config, Problem *problem) {
    struct stat status;
    return !config || stat(config, &status) != 0 || !S_ISREG(status.st_mode) ||
           pack_file(packing, config, CONFIG_FILE, status.st_size, problem);
}

static bool pack(BackupSource source, const char *partial, const char *name, Problem *problem) {
    Packing packing = {.archive = archive_create(path_join(source.data, DATABASE_FILE).text, partial, name, problem),
                       .data = source.data};
    bool is_packed = packing.archive && folder_visit(source.data, pack_entry, &(Level){&packing, "", 0}, problem) &&
                     pack_config(&packing, source.config, problem) && archive_seal(packing.archive, problem);
    archive_close(packing.archive);
    return is_packed;
}

static Path with_ending(const char *file, const char *ending) {
    Path path;
    text_format(path.text, sizeof path.text, "%s%s", file, ending);
    return path;
}

// NFS cannot refuse to replace a file in a rename, and FAT has no links, so both ways are needed.
static bool publish(const char *partial, const char *file, Problem *problem) {
    return renameat2(AT_FDCWD, partial, AT_FDCWD, file, RENAME_NOREPLACE) == 0 ||
           (errno == EINVAL && link(partial, file) == 0) || path_failure("write", file, problem);
}

bool backup_make(BackupSource source, const char *file, Problem *problem) {
    if (access(file, F_OK) == 0) {
        return FAIL(problem, "%s already exists, and a backup replaces nothing: choose another name.", file);
    }
    if (access(path_join(source.data, DATABASE_FILE).text, R_OK) != 0) {
        return path_failure("read the game in", source.data, problem);
    }
    Path partial = with_ending(file, PARTIAL "XXXXXX");
    int fd = mkostemp(partial.text, O_CLOEXEC);
    if (fd < 0) {
        return path_failure("write", file, problem);
    }
    close(fd);
    bool is_made = pack(source, partial.text, file, problem) && path_sync(partial.text, problem) &&
                   publish(partial.text, file, problem);
    store_discard(partial.text);
    return is_made && path_sync(folder_of(file).text, problem);
}

static Path automatic_path(BackupSource source, const char *prefix, int64_t time_s) {
    Path path;
    text_format(path.text, sizeof path.text, "%s/" BACKUPS_FOLDER "/%s%s" ENDING, source.data, prefix,
                stamp_of(time_s).text);
    return path;
}

static bool make_automatic(BackupSource source, const Path *file, Path *made, Problem *problem) {
    if (!path_make_folder(folder_of(file->text).text, problem) || !backup_make(source, file->text, problem)) {
        return false;
    }
    *made = *file;
    return true;
}

typedef struct Schedule {
    Path folder;
    int64_t now_s;
    int64_t newest_s;
    int count;
    int keep;
} Schedule;

// One dated after now was made under a wrong clock. It must neither put off the next nor push out a good one.
static bool is_scheduled(const Schedule *schedule, const char *name, int64_t *made_s) {
    struct tm parts = {0};
    const char *rest = strptime(name, SCHEDULED STAMP_FORMAT ENDING, &parts);
    *made_s = timegm(&parts);
    return rest && rest[0] == '\0' && *made_s <= schedule->now_s;
}

static bool survey_entry(void *context, const char *name, Problem *problem) {
    (void)problem;
    Schedule *schedule = context;
    int64_t made_s = 0;
    if (is_scheduled(schedule, name, &made_s)) {
        schedule->newest_s = made_s;
        schedule->count++;
    } else if (fnmatch(SCHEDULED "*" ENDING PARTIAL "*", name, 0) == 0) {
        unlink(path_join(schedule->folder.text, name).text); // left by a server that was killed
    }
    return true;
}

static bool prune_entry(void *context, const char *name, Problem *problem) {
    Schedule *schedule = context;
    int64_t made_s = 0;
    if (!is_scheduled(schedule, name, &made_s) || schedule->count <= schedule->keep) {
        return true;
    }
    schedule->count--;
    Path path = path_join(schedule->folder.text, name);
    return unlink(path.text) == 0 || path_failure("remove", path.text, problem);
}

bool backup_if_due(BackupSource source, int64_t now_s, int64_t every_s, int keep, Path *made, Problem *problem) {
    made->text[0] = '\0';
    Schedule schedule = {.folder = path_join(source.data, BACKUPS_FOLDER), .now_s = now_s, .keep = keep < 1 ? 1 : keep};
    if (every_s <= 0) {
        return true;
    }
    if (access(schedule.folder.text, F_OK) == 0 &&
        !folder_visit(schedule.folder.text, survey_entry, &schedule, problem)) {
        return false;
    }
    if (schedule.count > 0 && now_s - schedule.newest_s < every_s) {
        return true;
    }
    Path file = automatic_path(source, SCHEDULED, now_s);
    schedule.count++;
    return make_automatic(source, &file, made, problem) &&
           folder_visit(schedule.folder.text, prune_entry, &schedule, problem);
}

bool backup_before_migration(BackupSource source, Path *made, Problem *problem) {
    made->text[0] = '\0';
    if (access(path_join(source.data, RESTORE_MARKER).text, F_OK) == 0) {
        return FAIL(problem, "A restore into %s was interrupted: run it again.", source.data);
    }
    Path database = path_join(source.data, DATABASE_FILE);
    int format = archive_outdated_format(database.text);
    if (format == 0) {
        return true;
    }
    // It is named for the database's last change, so a server that fails to start again and again makes only one.
    char prefix[32];
    text_format(prefix, sizeof prefix, "format-%d-", format);
    Path file = automatic_path(source, prefix, store_changed_s(database.text));
    return access(file.text, F_OK) == 0 || make_automatic(source, &file, made, problem);
}
