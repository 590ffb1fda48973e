#include "server/backup/copying.h"

#include "proto/net/platform.h"
#include "server/backup/inventory.h"
#include "server/backup/restore.h"
#include "server/backup/world_folder.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"
#include "server/store/postgres/postgres_tables.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/sqlite_tables.h"
#include "server/store/sqlite/store_files.h"

#include <inttypes.h>

static bool check_fit_to_copy(const char *data, const char *database, Problem *problem) {
    if (folder_has_world(data)) {
        return inventory_check_one_game(data, problem) &&
               FAIL(problem, "The game of %s is in PostgreSQL already.", data);
    }
    if (store_changed_s(database) == 0) {
        return FAIL(problem, "There is no game in %s to copy.", data);
    }
    if (store_is_damaged(database, false, NULL)) {
        return FAIL(problem, "%s is damaged, so it was not copied. Restore a backup first.", database);
    }
    return store_has_latest_format(database) ||
           FAIL(problem, "The game in %s is from another version. Start the server once without store.url first.",
                data);
}

// The world's file is written before the database is moved, so at no moment does the folder seem to have no game.
bool copy_to_postgres(const char *data, const char *url, Path *kept, Buffer *report, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    Path key = path_join(data, KEY_FILE);
    Settings as_it_was = {0};
    WorldExtras extras = {0};
    Layout layout;
    int64_t row_count = 0;
    bool is_fit = check_fit_to_copy(data, database.text, problem) &&
                  inventory_check(data, inventory_read(data), &as_it_was, problem) &&
                  (!path_exists(key.text) || file_read(key.text, KEY_BYTES_MAX, &extras.key, problem));
    Tables *from = is_fit ? sqlite_tables_open(database.text, &layout, problem) : NULL;
    Tables *to = from ? postgres_tables_create(url, &extras, problem) : NULL;
    bool is_copied = to && tables_copy(layout, from, to, &row_count, problem);
    buffer_print_line(report, "Copied %" PRId64 " rows%s into PostgreSQL, and checked each. Start with store.url set.",
                      row_count, extras.key.length > 0 ? " and the key" : "");
    tables_close(to);
    tables_close(from);
    buffer_free(&extras.key);
    return is_copied && world_folder_note(data, (Membership){.world = extras.name}, problem) &&
           path_sync(path_join(data, WORLD_FILE).text, problem) && set_aside(data, store_owns_file, kept, problem);
}

static bool copy_into_file(Tables *from, bool has_letters, const char *file, int64_t *row_count, Problem *problem) {
    Layout layout;
    store_discard(file);
    Tables *to = file_write(file, (Bytes){0}, problem) // SQLite would make one that others can read
                     ? sqlite_tables_create(file, has_letters, &layout, problem)
                     : NULL;
    bool is_copied = to && tables_copy(layout, from, to, row_count, problem);
    tables_close(to);
    return is_copied;
}

static bool is_world_file(const char *name) {
    return strcmp(name, WORLD_FILE) == 0;
}

bool copy_to_sqlite(const char *data, const char *url, Path *kept, Buffer *report, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    Path partial = path_join(data, DATABASE_FILE PARTIAL_MARK "copy");
    if (path_exists(database.text)) {
        return inventory_check_one_game(data, problem) &&
               FAIL(problem, "%s has a game already, which is left as it is. Give another --data.", data);
    }
    Joining joining = {.url = url, .former = world_folder_recall(data), .if_not_alone = "Stop every server first"};
    WorldExtras extras = {0};
    int64_t row_count = 0;
    Tables *from = postgres_tables_hold(&joining, &extras, problem);
    bool is_copied =
        from && copy_into_file(from, false, partial.text, &row_count, problem) && path_sync(partial.text, problem) &&
        (extras.key.length == 0 || world_folder_keep_key(data, buffer_bytes(&extras.key), kept, problem)) &&
        (platform_rename_to_new(partial.text, database.text) || path_failure("write", database.text, problem)) &&
        set_aside(data, is_world_file, kept, problem) &&
        inventory_write(data, (Inventory){true, extras.key.length > 0}, problem);
    buffer_print_line(report,
                      "Copied %" PRId64 " rows%s into %s, and checked each. Start without store.url. The world is "
                      "still in PostgreSQL, but what is played there from now on is not played here.",
                      row_count, extras.key.length > 0 ? " and the key" : "", data);
    tables_close(from);
    store_discard(partial.text);
    buffer_free(&extras.key);
    return is_copied;
}

bool copy_snapshot(const char *data, const char *url, const char *file, Problem *problem) {
    WorldExtras extras = {0};
    Tables *from = postgres_tables_snapshot(url, world_folder_recall(data).world, &extras, problem);
    bool is_copied = from && copy_into_file(from, extras.has_letters, file, &(int64_t){0}, problem);
    tables_close(from);
    buffer_free(&extras.key);
    return is_copied;
}
