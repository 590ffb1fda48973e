#include "server/store/sqlite/store_files.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/side_connection.h"
#include "server/store/sqlite/sqlite_store.h"

#include <fnmatch.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

// The shared-memory index is left out, since merely reading changes it.
static const char *const endings[] = {"", "-wal", "-journal"};

bool store_owns_file(const char *name) {
    return text_equal(name, DATABASE_FILE) || fnmatch(DATABASE_FILE "-*", name, 0) == 0;
}

int64_t store_changed_s(const char *database) {
    int64_t latest_s = 0;
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_MAX];
        struct stat status;
        text_format(path, sizeof path, "%s%s", database, endings[i]);
        if (stat(path, &status) == 0 && status.st_size > 0 && status.st_mtime > latest_s) {
            latest_s = status.st_mtime;
        }
    }
    return latest_s;
}

void store_discard(const char *database) {
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char path[PATH_MAX];
        text_format(path, sizeof path, "%s%s", database, endings[i]);
        unlink(path);
    }
}

// 0 for one that is missing, unreadable, not ours or too new.
static int format_of(const char *database) {
    sqlite3 *db = NULL;
    Problem ignored;
    int64_t format = 0;
    if (side_connection_open(database, SQLITE_OPEN_READONLY, &db) == SQLITE_OK &&
        migrations_check(db, database, &ignored)) {
        database_integer(db, "PRAGMA user_version", &format);
    }
    sqlite3_close(db);
    return (int)format;
}

int store_outdated_format(const char *database) {
    int format = format_of(database);
    return format < migrations_latest() ? format : 0;
}

bool store_has_latest_format(const char *database) {
    return format_of(database) == migrations_latest();
}

static int is_set(void *flag) {
    return atomic_load((atomic_bool *)flag);
}

bool store_is_damaged(const char *database, bool is_quick, atomic_bool *must_stop) {
    enum { STEPS_BETWEEN_LOOKS = 1000 };
    const char *check = is_quick ? "SELECT quick_check = 'ok' FROM pragma_quick_check"
                                 : "SELECT integrity_check = 'ok' FROM pragma_integrity_check";
    sqlite3 *db = NULL;
    int64_t is_sound = 1;
    int code = side_connection_open_to_read(database, &db);
    if (code == SQLITE_OK && must_stop) {
        sqlite3_progress_handler(db, STEPS_BETWEEN_LOOKS, is_set, must_stop);
    }
    // A small cache, since the process would keep the memory afterwards.
    code = code != SQLITE_OK ? code : sqlite3_exec(db, "PRAGMA cache_size = 16", NULL, NULL, NULL);
    code = code != SQLITE_OK ? code : database_integer(db, check, &is_sound);
    sqlite3_close(db);
    return code == SQLITE_OK ? !is_sound : code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

bool store_would_open(const char *database, const Content *content, Problem *problem) {
    // A temporary table hides the stored one, and takes what the ledger writes.
    static const char SHADOW_LEDGER[] =
        "PRAGMA temp_store = MEMORY; CREATE TEMP TABLE species AS SELECT * FROM main.species";
    sqlite3 *db = NULL;
    int64_t format = 0;
    bool would_open = (side_connection_open_to_read(database, &db) == SQLITE_OK ||
                       FAIL(problem, "Cannot read %s: %s.", database, database_error(db))) &&
                      migrations_check(db, database, problem);
    if (would_open && database_integer(db, "PRAGMA user_version", &format) == SQLITE_OK && format > 0) {
        would_open = (sqlite3_exec(db, SHADOW_LEDGER, NULL, NULL, NULL) == SQLITE_OK ||
                      FAIL(problem, "Cannot read %s: %s.", database, database_error(db))) &&
                     species_ledger_update(db, content, problem);
    }
    sqlite3_close(db);
    return would_open;
}

bool store_has_passwords(const char *database) {
    sqlite3 *db = NULL;
    int64_t has_one = 0;
    if (side_connection_open(database, SQLITE_OPEN_READONLY, &db) == SQLITE_OK) {
        database_integer(db, "SELECT EXISTS (SELECT 1 FROM accounts WHERE password_hash != '')", &has_one);
    }
    sqlite3_close(db);
    return has_one;
}
