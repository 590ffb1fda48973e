#include "server/backup/inventory.h"

#include "common/base/text.h"
#include "server/backup/backups.h"
#include "server/config/configure.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"
#include "server/store/sqlite/archive.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <sys/stat.h>

#define HEADING "# The server does not start if one of these has gone from this folder.\n"

enum { INVENTORY_BYTES_MAX = 4096 };

typedef struct Search {
    Path folder;
    const char *wanted; // a file that the backup must hold, or NULL
    char newest[NAME_MAX + 1];
    int64_t newest_s;
} Search;

static bool consider_backup(void *context, const char *name, Problem *problem) {
    (void)problem;
    Search *search = context;
    Path path = path_join(search->folder.text, name);
    struct stat status;
    if (backup_is_automatic(name) && stat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_mtime >= search->newest_s && (!search->wanted || archive_holds(path.text, search->wanted))) {
        text_copy(search->newest, sizeof search->newest, name);
        search->newest_s = status.st_mtime;
    }
    return true;
}

static Search find_backup(const char *data, const char *wanted) {
    Search search = {.folder = path_join(data, BACKUPS_FOLDER), .wanted = wanted};
    folder_visit(search.folder.text, consider_backup, &search, &(Problem){""});
    return search;
}

static bool has_backup(const char *data, const char *wanted) {
    return find_backup(data, wanted).newest[0] != '\0';
}

// SQLite would take an emptied file for a new database.
static bool has_contents(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

static bool lists(const Buffer *text, const char *line) {
    return memmem(text->data, text->length, line, strlen(line)) != NULL;
}

static Inventory read_inventory(const char *data, bool was_used, bool needs_own_key) {
    Path database = path_join(data, DATABASE_FILE);
    if (path_exists(path_join(data, WORLD_FILE).text)) {
        return (Inventory){.has_database = has_contents(database.text)}; // a world keeps its own key
    }
    Inventory found = {has_contents(database.text), path_exists(path_join(data, KEY_FILE).text)};
    Buffer text = {0};
    if (file_read(path_join(data, INVENTORY_FILE).text, INVENTORY_BYTES_MAX, &text, &(Problem){""}) &&
        text.length > 0) {
        found.has_database = found.has_database || lists(&text, "\n" DATABASE_FILE);
        found.has_key = found.has_key || lists(&text, "\n" KEY_FILE);
    } else {
        found.has_database = found.has_database || was_used || found.has_key; // the key is made after the database
        found.has_key =
            found.has_key || has_backup(data, KEY_FILE) ||
            (was_used && needs_own_key && has_contents(database.text) && store_has_passwords(database.text));
    }
    buffer_free(&text);
    found.has_database = found.has_database || store_changed_s(database.text) != 0 || has_backup(data, NULL);
    return found;
}

Inventory inventory_read(const char *data) {
    return read_inventory(data, false, false);
}

Inventory inventory_read_for_start(const char *data, const Settings *settings, bool was_used) {
    return read_inventory(data, was_used, configure_has_port(settings) && settings->tls_key[0] == '\0');
}

bool inventory_write(const char *data, Inventory inventory, Problem *problem) {
    char text[256];
    text_format(text, sizeof text, HEADING "%s%s", inventory.has_database ? DATABASE_FILE "\n" : "",
                inventory.has_key ? KEY_FILE "\n" : "");
    return file_replace(path_join(data, INVENTORY_FILE).text, bytes_of_text(text), problem);
}

static Problem describe_newest_backup(const char *data, const char *wanted) {
    Search search = find_backup(data, wanted);
    Problem phrase = {"there is none in " BACKUPS_FOLDER "/"};
    if (search.newest[0] != '\0') {
        problem_set(&phrase, "newest: " BACKUPS_FOLDER "/%s", search.newest);
    }
    return phrase;
}

bool inventory_check_one_game(const char *data, Problem *problem) {
    return !path_exists(path_join(data, WORLD_FILE).text) || !has_contents(path_join(data, DATABASE_FILE).text) ||
           FAIL(problem,
                "%s has both a SQLite game and a world in PostgreSQL, as it does if a copy was cut short at its very "
                "end. To play the world, move " DATABASE_FILE "* out of the folder. To play the SQLite game, remove "
                "the file '" WORLD_FILE "' and store.url.",
                data);
}

bool inventory_check(const char *data, Inventory inventory, const Settings *settings, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    if (!file_check_regular(database.text, problem) || !inventory_check_one_game(data, problem)) {
        return false;
    }
    bool has_world = path_exists(path_join(data, WORLD_FILE).text);
    if (settings->store_url[0] != '\0' && has_contents(database.text)) {
        return FAIL(problem,
                    "store.url is set, but %s has a game of its own, which would not be played. To take that game "
                    "along, run lanternwild-server to-postgres with the same flags. To leave it, give this server "
                    "another --data.",
                    data);
    }
    if (settings->store_url[0] == '\0' && has_world) {
        return FAIL(problem,
                    "The game of %s is in PostgreSQL, but store.url is not set. Set it again, or bring the game "
                    "back with lanternwild-server to-sqlite, or start afresh with lanternwild-server new-game.",
                    data);
    }
    // These name the folder only once, so that they fit where a player's own game shows them.
    if (inventory.has_database && !has_contents(database.text)) {
        return FAIL(problem,
                    DATABASE_FILE " is %s. Put it back, restore a backup (%s), or start afresh: "
                                  "lanternwild-server new-game --data %s",
                    path_exists(database.text) ? "damaged, so it is left as it is" : "missing",
                    describe_newest_backup(data, NULL).text, data);
    }
    return !inventory.has_key || settings->tls_key[0] != '\0' || path_exists(path_join(data, KEY_FILE).text) ||
           FAIL(problem,
                KEY_FILE " is missing. Put it back, use restore-key on a backup (%s), or make another: "
                         "lanternwild-server new-key --data %s",
                describe_newest_backup(data, KEY_FILE).text, data);
}
