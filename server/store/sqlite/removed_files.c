// Notices when the database or its log is removed or replaced. SQLite would go on writing to the open file, and all of
// that would be lost when it is closed.
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/sqlite_store.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static FileIdentity identity_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (FileIdentity){status.st_dev, status.st_ino} : (FileIdentity){0};
}

static bool is_at(FileIdentity noted, const char *path) {
    FileIdentity found = identity_of(path);
    return found.device == noted.device && found.inode == noted.inode;
}

static const char *database_path(const Database *database) {
    return sqlite3_db_filename(database->db, "main");
}

static bool is_in_memory(const Database *database) {
    return database_path(database)[0] == '\0';
}

void removed_files_watch(Database *database) {
    if (!is_in_memory(database)) {
        database->database_file = identity_of(database_path(database));
        database->log_file = identity_of(sqlite3_filename_wal(database_path(database)));
    }
}

static bool copy_to(sqlite3 *from, const char *path) {
    sqlite3 *to = NULL;
    sqlite3_backup *copy = sqlite3_open(path, &to) == SQLITE_OK ? sqlite3_backup_init(to, "main", from, "main") : NULL;
    bool is_copied = copy && sqlite3_backup_step(copy, -1) == SQLITE_DONE;
    is_copied = sqlite3_backup_finish(copy) == SQLITE_OK && is_copied;
    sqlite3_close(to);
    return is_copied;
}

// The open files still hold the whole game, so it is copied into its folder, or beside the folder if that has gone.
static bool rescue(Database *database, char copy[static PATH_MAX]) {
    const char *path = database_path(database);
    long long now_s = (long long)time(NULL);
    text_format(copy, PATH_MAX, "%s-rescued-%lld", path, now_s);
    if (copy_to(database->db, copy)) {
        return true;
    }
    unlink(copy);
    text_format(copy, PATH_MAX, "%.*s-rescued-%lld.db", (int)(strrchr(path, '/') - path), path, now_s);
    if (copy_to(database->db, copy)) {
        return true;
    }
    unlink(copy);
    return false;
}

bool removed_files_check(Database *database, Problem *problem) {
    const char *path = database_path(database);
    if (database->was_removed || is_in_memory(database) ||
        (is_at(database->database_file, path) && is_at(database->log_file, sqlite3_filename_wal(path)))) {
        *problem = database->removal;
        return !database->was_removed;
    }
    static const char CAUSE[] = "The database was removed, moved or replaced while the server ran";
    char copy[PATH_MAX];
    database->was_removed = true;
    if (rescue(database, copy)) {
        problem_set(&database->removal, "%s. To go on, use the rescued copy as " DATABASE_FILE ": %s", CAUSE, copy);
    } else {
        problem_set(&database->removal, "%s, and no copy could be made. Put it back, or restore a backup.", CAUSE);
    }
    *problem = database->removal;
    return false;
}
