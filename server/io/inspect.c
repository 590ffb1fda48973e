#include "server/io/inspect.h"

#include "proto/folder/content_folder.h"
#include "server/backup/world_folder.h"
#include "server/config/configure.h"
#include "server/features.h"
#include "server/folder/data_folder.h"
#include "server/folder/files.h"
#include "server/folder/folder_lock.h"
#include "server/folder/welcome_file.h"
#include "server/io/listeners.h"
#include "server/io/port.h"
#include "server/runtime/loading.h"
#include "server/store/sqlite/sqlite_store.h"
#include "server/store/sqlite/store_files.h"

#include <errno.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool inspect_files(const char *data, const Settings *settings, bool was_used, Inventory *inventory, Problem *problem) {
    if (path_exists(path_join(data, RESTORE_MARKER).text)) {
        return FAIL(problem, "A restore into %s was interrupted: run it again.", data);
    }
    *inventory = inventory_read_for_start(data, settings, was_used);
    return inventory_check(data, *inventory, settings, problem);
}

static Path key_path(const Options *options, const Settings *settings) {
    return configure_path(options, settings->tls_key[0] != '\0' ? settings->tls_key : KEY_FILE);
}

bool inspect_identity_files(const Options *options, const Settings *settings, Problem *problem) {
    return file_check_regular(key_path(options, settings).text, problem) &&
           file_check_regular(configure_path(options, settings->tls_certificate).text, problem);
}

bool inspect_for_damage(const char *data, bool is_quick, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    return !store_is_damaged(database.text, is_quick, NULL) ||
           FAIL(problem,
                "%s is damaged, so it is left as it is. Restore a backup, or start afresh: "
                "lanternwild-server new-game --data %s",
                database.text, data);
}

// Makes a runtime and throws it away, since that reads the rows which are everyone's, and refuses if one is damaged.
// It closes the store.
static bool inspect_shared_rows(Store *store, const Content *content, const Settings *settings, Problem *problem) {
    RuntimeSetup setup = {.features = &all_features, .content = content, .settings = *settings};
    Runtime *runtime = store ? runtime_create(&setup, store, (Now){0}, problem) : NULL;
    bool is_sound = runtime != NULL;
    runtime_free(runtime);
    store_close(store);
    return is_sound;
}

// A database in an older format can be read only once a start has migrated it.
static bool inspect_database(const char *data, const Content *content, const Settings *settings, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    return inspect_for_damage(data, false, problem) && store_would_open(database.text, content, problem) &&
           (!store_has_latest_format(database.text) ||
            inspect_shared_rows(sqlite_store_open_to_read(database.text, problem), content, settings, problem));
}

static bool inspect_world(const char *data, const Content *content, const Settings *settings, Problem *problem) {
    Joining joining = {.url = settings->store_url, .content = content, .former = world_folder_recall(data)};
    bool is_readable = false;
    return postgres_store_would_open(&joining, &is_readable, problem) &&
           (!is_readable ||
            inspect_shared_rows(postgres_store_open_to_read(joining.url, problem), content, settings, problem));
}

bool inspect_game(const char *data, const Settings *settings, Problem *problem) {
    Inventory inventory;
    if (!inspect_files(data, settings, path_exists(path_join(data, LOCK_FILE).text), &inventory, problem) ||
        !welcome_file_read(data, &(WelcomeText){""}, problem)) {
        return false;
    }
    Content *content = content_read_for(data, problem);
    bool is_sound = content && (settings->store_url[0] != '\0'
                                    ? inspect_world(data, content, settings, problem)
                                    : !inventory.has_database || inspect_database(data, content, settings, problem));
    content_free(content);
    return is_sound;
}

bool inspect_accounts(const char *data, const Settings *settings, Problem *problem) {
    Path database = path_join(data, DATABASE_FILE);
    bool is_world = settings->store_url[0] != '\0';
    if (!is_world && !store_has_latest_format(database.text)) {
        return true;
    }
    Content *content = content_read_for(data, problem);
    Store *store = NULL;
    if (content) {
        store = is_world ? postgres_store_open_to_read(settings->store_url, problem)
                         : sqlite_store_open_to_read(database.text, problem);
    }
    bool are_whole = store && load_check_all(store, &all_features, content, problem);
    store_close(store);
    content_free(content);
    return are_whole;
}

static bool is_writable_if_there(const char *data, const char *name, Problem *problem) {
    Path path = path_join(data, name);
    return access(path.text, R_OK | W_OK) == 0 || errno == ENOENT || path_failure("write to", path.text, problem);
}

static bool inspect_folder(const Path *data, bool is_running, Problem *problem) {
    Path folder = *data;
    while (access(folder.text, F_OK) != 0 && errno == ENOENT && strlen(folder.text) > 1) {
        folder = folder_of(folder.text); // a start would make the rest
    }
    struct statvfs disk;
    if (access(path_join(folder.text, ".").text, W_OK) != 0 || statvfs(folder.text, &disk) != 0) {
        return path_failure("write in the data folder", data->text, problem);
    }
    if (!is_running && disk.f_blocks > 0 && (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) == 0) {
        return FAIL(problem, "Cannot write in the data folder %s: the disk is full.", data->text);
    }
    return is_writable_if_there(data->text, LOCK_FILE, problem) &&
           is_writable_if_there(data->text, DATABASE_FILE, problem);
}

static bool inspect_identity(const Options *options, const Settings *settings, Problem *problem) {
    if (settings->tls_key[0] == '\0' && !path_exists(key_path(options, settings).text)) {
        return true; // a start would make it
    }
    Port port = {0};
    bool is_usable =
        inspect_identity_files(options, settings, problem) && port_load_identity(&port, options, settings, problem);
    port_close(&port);
    return is_usable;
}

bool inspect_start(const Options *options, const Settings *settings, Problem *problem) {
    bool is_running = folder_has_server(options->data.text);
    Path shared = configure_path(options, settings->socket);
    bool is_in_new_folder = !path_exists(options->data.text) && !strchr(settings->socket, '/');
    return inspect_folder(&options->data, is_running, problem) && inspect_game(options->data.text, settings, problem) &&
           (!configure_has_port(settings) || (inspect_identity(options, settings, problem) &&
                                              listen_would_work_on_tcp(settings->listen, is_running, problem))) &&
           (shared.text[0] == '\0' || is_in_new_folder ||
            listen_would_work_on_shared_unix(shared.text, is_running, problem));
}
