#include "server/cli/serve.h"

#include "proto/folder/content_folder.h"
#include "server/backup/backups.h"
#include "server/backup/restore.h"
#include "server/backup/world_folder.h"
#include "server/features.h"
#include "server/io/host.h"
#include "server/io/inspect.h"
#include "server/io/listeners.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void draw_entropy(const Options *options, RuntimeSetup *setup) {
    randombytes_buf(setup->secret_seed, sizeof setup->secret_seed);
    if (options->has_seed) {
        setup->game_rng = rng_from_seed(options->seed);
    } else {
        randombytes_buf(setup->game_rng.key, sizeof setup->game_rng.key);
    }
}

// SQLite would write to a broken file until it met the damage. An index that differs from its table loses nothing, so
// that is only reported. A large file would hold up the start, so it is checked on a thread once the server listens.
static bool check_database(HostSetup *host, Problem *problem) {
    enum { CHECKED_BYTES_MAX = 2 * 1024 * 1024 };
    const char *data = host->options->data.text;
    struct stat status;
    bool exists = stat(path_join(data, DATABASE_FILE).text, &status) == 0;
    if (exists && status.st_size > CHECKED_BYTES_MAX) {
        return true;
    }
    host->integrity = !exists || inspect_for_damage(data, false, problem) ? DATABASE_SOUND : DATABASE_DAMAGED;
    return host->integrity == DATABASE_SOUND || inspect_for_damage(data, true, problem);
}

static bool prepare_folder(const HostSetup *host, Problem *problem) {
    const char *data = host->options->data.text;
    Inventory inventory;
    if (!inspect_files(data, &host->configuration->settings, host->lock->was_used, &inventory, problem)) {
        return false;
    }
    inventory_write(data, inventory, &(Problem){""}); // folder_repair tries again, and logs a failure
    backup_discard_partials(data);
    restore_discard_partial(data);
    return true;
}

static Store *open_store(HostSetup *host, const Content *content, Problem *problem) {
    const Options *options = host->options;
    if (host->configuration->settings.store_url[0] != '\0') {
        host->integrity = DATABASE_SOUND;
        return world_folder_join(options->data.text, &host->configuration->settings, content, NULL, problem);
    }
    BackupSource source = {options->data.text, buffer_bytes(&host->configuration->text), NULL};
    Path made = {""};
    if (!check_database(host, problem) || !backup_before_migration(source, &made, problem)) {
        return NULL;
    }
    if (made.text[0] != '\0') {
        (void)fprintf(stderr, "Upgrading the stored format. The game as it was is in %s.\n", made.text);
    }
    return sqlite_store_open(path_join(options->data.text, DATABASE_FILE).text, content, problem);
}

// Closing a database that has gone would throw away the last chance to rescue it.
static bool check_last_time(Store *store, Problem *problem) {
    StoreJob *job = store_job_create(JOB_CHECK);
    store_run(store, job);
    bool is_in_place = job->outcome == STORE_OK || FAIL(problem, "%s", job->problem.text);
    store_job_free(job);
    return is_in_place;
}

static bool serve_folder(HostSetup *host, RuntimeSetup *setup, Problem *problem) {
    Content *content = content_read_for(host->options->data.text, problem);
    Store *store = content ? open_store(host, content, problem) : NULL;
    setup->content = content;
    UnixUsers users = {setup->own_user, setup->settings.socket[0] != '\0', unix_user_name};
    bool succeeded = store && (store->lease.id != 0 || sqlite_store_name_unix_users(store, &users, problem)) &&
                     host_run(host, setup, store, problem) && check_last_time(store, problem);
    store_close(store);
    content_free(content);
    return succeeded;
}

ExitStatus serve(const Options *options, Problem *problem) {
    Configuration configuration;
    ExitStatus status = configure(options, &configuration, problem);
    if (status != EXIT_OK) {
        return status;
    }
    if (configuration.warnings.length > 0) {
        (void)fwrite(configuration.warnings.data, 1, configuration.warnings.length, stderr);
    }
    RuntimeSetup setup = {.features = &all_features, .settings = configuration.settings, .own_user = geteuid()};
    draw_entropy(options, &setup);
    umask(0077);
    FolderLock lock;
    HostSetup host = {options, &configuration, &lock, DATABASE_UNCHECKED};
    bool is_locked = folder_lock(options->data.text, &lock, problem);
    bool succeeded = is_locked && prepare_folder(&host, problem) && serve_folder(&host, &setup, problem);
    if (is_locked) {
        folder_unlock(&lock, options->data.text);
    }
    configuration_free(&configuration);
    return succeeded ? EXIT_OK : EXIT_FAILED;
}
