#include "server/store/sqlite/archive.h"

#include "common/base/memory.h"
#include "server/store/sqlite/database.h"
#include "server/store/sqlite/side_connection.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The caller throws a half-written copy away, so it needs no journal.
#define WITHOUT_JOURNAL "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"

struct Archive {
    sqlite3 *db;
    const char *name;
};

static int run_sql(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

// Runs a statement that sqlite3_mprintf made, and frees it.
static int run_formatted(sqlite3 *db, char *sql) {
    int code = sql ? run_sql(db, sql) : SQLITE_NOMEM;
    sqlite3_free(sql);
    return code;
}

// When a quota or a size limit stops a copy, SQLite says only that a write failed, and the cause is left in errno.
static const char *why_unwritten(sqlite3 *db) {
    bool is_full = sqlite3_errcode(db) == SQLITE_IOERR && (errno == EDQUOT || errno == EFBIG);
    return is_full ? "the disk is full" : database_error(db);
}

static bool check_written(sqlite3 *db, int code, const char *name, Problem *problem) {
    return code == SQLITE_OK || FAIL(problem, "Cannot write %s: %s.", name, why_unwritten(db));
}

static int copy_into(sqlite3 *db, const char *file) {
    return run_formatted(db, sqlite3_mprintf("VACUUM INTO %Q", sqlite_path_of(file).text));
}

static Bytes column_bytes(sqlite3_stmt *row, int column) {
    const uint8_t *data = sqlite3_column_blob(row, column);
    return (Bytes){data, (size_t)sqlite3_column_bytes(row, column)};
}

// The checksum is 64-bit FNV-1a. It is there to catch accidents: whoever can edit a backup can also seal it again.
static void sum_byte(uint64_t *sum, uint8_t byte) {
    *sum = (*sum ^ byte) * UINT64_C(0x100000001B3);
}

static void sum_number(uint64_t *sum, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        sum_byte(sum, (uint8_t)(number >> shift));
    }
}

static void sum_value(uint64_t *sum, sqlite3_stmt *row, int column) {
    int type = sqlite3_column_type(row, column);
    sum_byte(sum, (uint8_t)type);
    if (type == SQLITE_INTEGER) {
        sum_number(sum, (uint64_t)sqlite3_column_int64(row, column));
        return;
    }
    Bytes bytes = column_bytes(row, column);
    sum_number(sum, bytes.length);
    for (size_t i = 0; i < bytes.length; i++) {
        sum_byte(sum, bytes.data[i]);
    }
}

static int finish_rows(sqlite3_stmt *rows, int code) {
    sqlite3_finalize(rows);
    return code == SQLITE_DONE ? SQLITE_OK : code;
}

static int sum_table(sqlite3 *db, const char *table, uint64_t *sum) {
    char *sql = sqlite3_mprintf("SELECT * FROM \"%w\" NOT INDEXED", table);
    sqlite3_stmt *rows = NULL;
    int code = sql ? sqlite3_prepare_v2(db, sql, -1, &rows, NULL) : SQLITE_NOMEM;
    sqlite3_free(sql);
    while (rows && (code = sqlite3_step(rows)) == SQLITE_ROW) {
        for (int column = 0; column < sqlite3_column_count(rows); column++) {
            sum_value(sum, rows, column);
        }
    }
    return finish_rows(rows, code);
}

// Covers the format, the schema and every row, which SQLite's own check does not: that sees only broken structure.
static int sum_database(sqlite3 *db, int64_t *checksum) {
    static const char TABLES[] = "SELECT 'pragma_user_version' UNION SELECT 'sqlite_master' UNION SELECT name"
                                 "  FROM sqlite_master WHERE type = 'table' AND name != 'backup_seal' ORDER BY 1";
    uint64_t sum = UINT64_C(0xCBF29CE484222325);
    sqlite3_stmt *names = NULL;
    int code = sqlite3_prepare_v2(db, TABLES, -1, &names, NULL);
    while (code == SQLITE_OK && (code = sqlite3_step(names)) == SQLITE_ROW) {
        code = sum_table(db, (const char *)sqlite3_column_text(names, 0), &sum);
    }
    *checksum = (int64_t)(sum >> 1);
    return finish_rows(names, code);
}

// A copy that reached the disk all at once would keep the server's commits waiting, so it is synced as it grows.
typedef struct Trickle {
    int fd;
    off_t synced_bytes;
    int error; // of a sync, which a later one might not report again
} Trickle;

static int sync_if_grown(void *argument) {
    enum { UNSYNCED_BYTES_MAX = 1024 * 1024 };
    Trickle *trickle = argument;
    struct stat status;
    if (fstat(trickle->fd, &status) == 0 && status.st_size - trickle->synced_bytes >= UNSYNCED_BYTES_MAX) {
        trickle->synced_bytes = status.st_size;
        trickle->error = fdatasync(trickle->fd) == 0 || errno == EINVAL ? 0 : errno;
    }
    return trickle->error;
}

static bool copy_database(const char *database, const char *file, const char *name, Problem *problem) {
    enum { STEPS_BETWEEN_LOOKS = 1000 };
    Trickle trickle = {.fd = open(file, O_WRONLY | O_CLOEXEC)};
    sqlite3 *db = NULL;
    int code = side_connection_open_to_read(database, &db);
    if (code == SQLITE_OK) {
        sqlite3_progress_handler(db, STEPS_BETWEEN_LOOKS, sync_if_grown, &trickle);
        code = copy_into(db, file);
    }
    if (code != SQLITE_OK) {
        problem_set(problem, "Cannot copy %s to %s: %s.", database, name,
                    trickle.error != 0 ? strerror(trickle.error) : why_unwritten(db));
    }
    sqlite3_close(db);
    if (trickle.fd >= 0) {
        close(trickle.fd);
    }
    return code == SQLITE_OK;
}

Archive *archive_create(const char *database, const char *file, const char *name, Problem *problem) {
    static const char BEGIN[] = WITHOUT_JOURNAL "BEGIN;"
                                                "CREATE TABLE backup_files (path TEXT PRIMARY KEY, contents BLOB);"
                                                "CREATE TABLE backup_seal (checksum INTEGER NOT NULL)";
    if (!copy_database(database, file, name, problem)) {
        return NULL;
    }
    Archive *archive = NEW(Archive);
    archive->name = name;
    int code = side_connection_open(file, SQLITE_OPEN_READWRITE, &archive->db);
    if (!check_written(archive->db, code != SQLITE_OK ? code : run_sql(archive->db, BEGIN), name, problem)) {
        archive_close(archive);
        return NULL;
    }
    return archive;
}

bool archive_add(Archive *archive, const char *path, Bytes contents, Problem *problem) {
    sqlite3_stmt *put = NULL;
    int code = sqlite3_prepare_v2(archive->db, "REPLACE INTO backup_files VALUES (?, ?)", -1, &put, NULL);
    code = code != SQLITE_OK ? code : sqlite3_bind_text(put, 1, path, -1, SQLITE_STATIC);
    code = code != SQLITE_OK ? code : sqlite3_bind_blob64(put, 2, contents.data, contents.length, SQLITE_STATIC);
    code = code != SQLITE_OK ? code : sqlite3_step(put);
    return check_written(archive->db, finish_rows(put, code), archive->name, problem);
}

bool archive_seal(Archive *archive, Problem *problem) {
    int64_t checksum = 0;
    int code = sum_database(archive->db, &checksum);
    if (code == SQLITE_OK) {
        code = run_formatted(archive->db,
                             sqlite3_mprintf("INSERT INTO backup_seal VALUES (%lld); COMMIT", (long long)checksum));
    }
    return check_written(archive->db, code, archive->name, problem);
}

static bool verify(sqlite3 *db, const char *file, Problem *problem) {
    static const char IS_BACKUP[] = "SELECT count(*) = 2 FROM sqlite_master"
                                    "  WHERE type = 'table' AND name IN ('backup_files', 'backup_seal')";
    int64_t is_backup = 0;
    int code = database_integer(db, IS_BACKUP, &is_backup);
    if (code == SQLITE_NOTADB || (code == SQLITE_OK && !is_backup)) {
        return FAIL(problem, "%s is not a Lanternwild backup.", file);
    }
    if (code == SQLITE_OK && !migrations_check(db, file, problem)) {
        return false;
    }
    int64_t is_sound = 0;
    int64_t sealed = 0;
    int64_t found = 0;
    if (code != SQLITE_OK ||
        database_integer(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", &is_sound) != SQLITE_OK ||
        !is_sound || database_integer(db, "SELECT checksum FROM backup_seal", &sealed) != SQLITE_OK ||
        sum_database(db, &found) != SQLITE_OK || found != sealed) {
        return FAIL(problem, "%s is damaged or incomplete: try another backup.", file);
    }
    return true;
}

Archive *archive_open(const char *file, Problem *problem) {
    Archive *archive = NEW(Archive);
    archive->name = file;
    if (side_connection_open(file, SQLITE_OPEN_READONLY, &archive->db) != SQLITE_OK) {
        problem_set(problem, "Cannot read %s: %s.", file, strerror(sqlite3_system_errno(archive->db)));
    } else if (verify(archive->db, file, problem)) {
        return archive;
    }
    archive_close(archive);
    return NULL;
}

bool archive_visit(Archive *archive, ArchiveVisitor *visit, const void *context, Problem *problem) {
    sqlite3_stmt *rows = NULL;
    int code = sqlite3_prepare_v2(archive->db, "SELECT path, contents FROM backup_files", -1, &rows, NULL);
    while (rows && (code = sqlite3_step(rows)) == SQLITE_ROW) {
        const char *path = (const char *)sqlite3_column_text(rows, 0);
        if (!visit(context, path ? path : "", column_bytes(rows, 1), problem)) {
            sqlite3_finalize(rows);
            return false;
        }
    }
    return finish_rows(rows, code) == SQLITE_OK ||
           FAIL(problem, "Cannot read %s: %s.", archive->name, database_error(archive->db));
}

bool archive_extract(Archive *archive, const char *database, Problem *problem) {
    // Without secure_delete the server's key would linger in free pages.
    static const char STRIP[] =
        WITHOUT_JOURNAL "PRAGMA secure_delete = ON; DROP TABLE backup_files; DROP TABLE backup_seal";
    if (!check_written(archive->db, copy_into(archive->db, database), database, problem)) {
        return false;
    }
    sqlite3 *db = NULL;
    int code = side_connection_open(database, SQLITE_OPEN_READWRITE, &db);
    bool is_written = check_written(db, code != SQLITE_OK ? code : run_sql(db, STRIP), database, problem);
    sqlite3_close(db);
    return is_written;
}

bool archive_holds(const char *file, const char *path) {
    sqlite3 *db = NULL;
    int64_t count = 0;
    char *sql = sqlite3_mprintf("SELECT count(*) FROM backup_files WHERE path = %Q", path);
    if (sql && side_connection_open(file, SQLITE_OPEN_READONLY, &db) == SQLITE_OK) {
        database_integer(db, sql, &count);
    }
    sqlite3_free(sql);
    sqlite3_close(db);
    return count > 0;
}

void archive_close(Archive *archive) {
    if (archive) {
        sqlite3_close(archive->db);
        free(archive);
    }
}
