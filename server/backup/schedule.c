#include "server/backup/schedule.h"

#include "proto/net/platform.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { RETRY_S = 600, JUMP_S = 60 };

SystemTime system_time_now(void) {
    struct timespec steady;
    clock_gettime(CLOCK_BOOTTIME, &steady);
    return (SystemTime){time(NULL), steady.tv_sec};
}

Schedule schedule_start(SystemTime now) {
    return (Schedule){.last_seen = now, .made_s = now.steady_s};
}

typedef struct BackupScan {
    Path folder;
    int64_t now_s;
    int64_t newest_s;
    int count;
    int keep;
} BackupScan;

// One dated after now was made under a wrong clock. It must neither put off the next nor push out a good one.
static bool is_scheduled(const BackupScan *scan, const char *name, int64_t *made_s) {
    struct tm parts = {0};
    const char *rest = strptime(name, SCHEDULED_PREFIX STAMP_FORMAT BACKUP_ENDING, &parts);
    *made_s = timegm(&parts);
    return rest && rest[0] == '\0' && *made_s <= scan->now_s;
}

static bool count_entry(void *context, const char *name, Problem *problem) {
    (void)problem;
    BackupScan *scan = context;
    int64_t made_s = 0;
    if (is_scheduled(scan, name, &made_s)) {
        scan->newest_s = made_s;
        scan->count++;
    }
    return true;
}

static BackupScan scan_backups(const char *data, int64_t now_s) {
    BackupScan scan = {.folder = path_join(data, BACKUPS_FOLDER), .now_s = now_s};
    folder_visit(scan.folder.text, count_entry, &scan, &(Problem){""});
    return scan;
}

bool schedule_is_due(Schedule *schedule, const char *data, SystemTime now, int64_t every_s) {
    if (now.wall_s - schedule->last_seen.wall_s > now.steady_s - schedule->last_seen.steady_s + JUMP_S) {
        schedule->jumped_s = now.steady_s;
    }
    schedule->last_seen = now;
    if (every_s <= 0 || now.steady_s < schedule->retry_s) {
        return false;
    }
    if (schedule->retry_s != 0 || now.steady_s - schedule->made_s >= every_s) {
        return true;
    }
    BackupScan scan = scan_backups(data, now.wall_s);
    return scan.count == 0 || now.wall_s - scan.newest_s >= every_s;
}

int schedule_count_kept(const Schedule *schedule, SystemTime now, int64_t every_s, int keep) {
    return schedule->jumped_s != 0 && now.steady_s - schedule->jumped_s < every_s ? 2 * keep : keep;
}

void schedule_note_outcome(Schedule *schedule, SystemTime now, bool succeeded) {
    schedule->made_s = succeeded ? now.steady_s : schedule->made_s;
    schedule->retry_s = succeeded ? 0 : now.steady_s + RETRY_S;
}

// Freeing a large file at once holds up every sync on its file system, and so the server's commits. One that has
// another name, or that someone is copying, must stay whole.
static bool remove_gently(const char *path) {
    enum { FREED_AT_ONCE_BYTES = 4 * 1024 * 1024 };
    int fd = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    int error = unlink(path) == 0 ? 0 : errno;
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && status.st_nlink == 0 && platform_is_only_opener(fd)) {
        off_t size = status.st_size - FREED_AT_ONCE_BYTES;
        while (size > 0 && ftruncate(fd, size) == 0 && fsync(fd) == 0) {
            size -= FREED_AT_ONCE_BYTES;
        }
    }
    if (fd >= 0) {
        close(fd);
    }
    errno = error;
    return error == 0;
}

static bool prune_entry(void *context, const char *name, Problem *problem) {
    BackupScan *scan = context;
    int64_t made_s = 0;
    if (!is_scheduled(scan, name, &made_s) || scan->count <= scan->keep) {
        return true;
    }
    scan->count--;
    Path path = path_join(scan->folder.text, name);
    return remove_gently(path.text) || path_failure("remove", path.text, problem);
}

static bool prune(const char *data, int64_t now_s, int keep, Problem *problem) {
    BackupScan scan = scan_backups(data, now_s);
    scan.keep = keep;
    return folder_visit(scan.folder.text, prune_entry, &scan, problem);
}

bool schedule_back_up(BackupSource source, int64_t now_s, int keep, Path *made, Problem *problem) {
    Path marker = path_join(source.data, FAILED_BACKUP_MARKER);
    bool succeeded = backup_make_automatic(source, SCHEDULED_PREFIX, now_s, made, problem) &&
                     prune(source.data, now_s, keep, problem);
    if (succeeded) {
        unlink(marker.text);
    } else {
        file_write(marker.text, (Bytes){0}, &(Problem){""});
    }
    return succeeded;
}

int64_t schedule_last_backup_s(const char *data, int64_t now_s) {
    int64_t newest_s = scan_backups(data, now_s).newest_s;
    struct stat other;
    bool is_other_newer = stat(path_join(data, LAST_BACKUP_MARKER).text, &other) == 0 && other.st_mtime > newest_s &&
                          other.st_mtime <= now_s + 1; // a file's time comes from a finer clock
    return is_other_newer ? other.st_mtime : newest_s;
}

bool schedule_has_failed(const char *data) {
    return path_exists(path_join(data, FAILED_BACKUP_MARKER).text);
}
