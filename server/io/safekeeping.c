// What a running server does so that its data is neither lost nor damaged unnoticed.
#include "server/io/upkeep.h"

#include "common/base/text.h"
#include "server/backup/inventory.h"
#include "server/folder/files.h"
#include "server/store/sqlite/sqlite_store.h"

enum { KEY_BYTES_MAX = 64 * 1024, HOUR_S = 3600 };

__attribute__((format(printf, 2, 3))) static void tell(Host *host, const char *format, ...) {
    char line[2 * PROBLEM_SIZE];
    va_list values;
    va_start(values, format);
    text_format_list(line, sizeof line, format, values);
    va_end(values);
    runtime_log(host->runtime, line, now_of(host));
}

// Once the folder or its database has gone the server is about to stop, and what has that name may be another's.
static bool has_its_folder(const Host *host) {
    const char *data = host->options->data.text;
    return folder_lock_holds(host->lock, data) && path_exists(path_join(data, DATABASE_FILE).text);
}

static bool mend_key(Host *host, Problem *problem) {
    Path path = path_join(host->options->data.text, KEY_FILE);
    if (host->settings.tls_key[0] != '\0') {
        buffer_free(&host->key);
        return true;
    }
    if (path_exists(path.text)) {
        buffer_free(&host->key);
        if (!file_read(path.text, KEY_BYTES_MAX, &host->key, &(Problem){""})) {
            buffer_free(&host->key);
        }
        return true;
    }
    if (host->key.length == 0) {
        return true;
    }
    if (!file_replace(path.text, buffer_bytes(&host->key), problem) || !path_sync(path.text, problem)) {
        return false;
    }
    tell(host, "%s had been removed, and was put back. To change the key, use new-key.", path.text);
    return true;
}

static bool mend_socket(Host *host, UnixListener *socket, Problem *problem) {
    if (!unix_listener_is_lost(socket)) {
        return true;
    }
    if (!unix_listener_open(socket, &host->loop, socket->path.text, socket->is_shared, host_on_connection, problem)) {
        return false;
    }
    tell(host, "%s had been removed, and was made again.", socket->path.text);
    return true;
}

void safekeeping_mend(Host *host) {
    if (!has_its_folder(host)) {
        return;
    }
    const char *data = host->options->data.text;
    Problem problem;
    bool is_mended = mend_key(host, &problem);
    for (int i = 0; i < SOCKET_COUNT; i++) {
        is_mended = mend_socket(host, &host->sockets[i], &problem) && is_mended;
    }
    is_mended = inventory_write(data, inventory_read(data), &problem) && is_mended;
    is_mended = configure_record(host->options, host->configuration, &problem) && is_mended;
    if (!is_mended && !host->mending_is_failing) {
        tell(host, "%s", problem.text);
    }
    host->mending_is_failing = !is_mended;
}

void safekeeping_report(Host *host) {
    host->health.last_backup_s = schedule_last_backup_s(host->options->data.text, time(NULL));
    DataHealth health = host->health;
    health.is_backup_failing = health.is_backup_failing && host->settings.backup_every_h > 0;
    runtime_note_health(host->runtime, health);
}

static void start_task(Host *host, int64_t now_s, int keep) {
    BackupSource source = {host->options->data.text, buffer_bytes(&host->configuration->text)};
    backup_thread_start(&host->backup_thread, source, now_s, keep, &host->backup_finished);
}

void safekeeping_back_up_if_due(Host *host) {
    Clocks now = clocks_now();
    int64_t every_s = (int64_t)host->settings.backup_every_h * HOUR_S;
    bool is_due = schedule_is_due(&host->schedule, host->options->data.text, now, every_s) && has_its_folder(host);
    host->is_backup_waiting = is_due && host->backup_thread.task;
    if (is_due && !host->is_backup_waiting) {
        start_task(host, now.wall_s, schedule_count_kept(&host->schedule, now, every_s, host->settings.backups_kept));
    }
}

static void note_damage(Host *host, bool is_damaged) {
    if (is_damaged && !host->health.is_damaged) {
        tell(host, "The database is damaged. No backup is deleted while it is: stop the server, and restore one.");
    }
    host->health.is_damaged = is_damaged;
}

static void on_task_finished(uv_async_t *async) {
    Host *host = async->loop->data;
    BackupOutcome outcome;
    if (!backup_thread_take(&host->backup_thread, &outcome)) {
        return;
    }
    note_damage(host, outcome.is_damaged);
    if (outcome.has_tried_backup) {
        schedule_note_outcome(&host->schedule, clocks_now(), outcome.succeeded);
        host->health.is_backup_failing = !outcome.succeeded;
    }
    if (outcome.succeeded) {
        tell(host, "Backed up to %s.", outcome.made.text);
    } else if (outcome.has_tried_backup) {
        tell(host, "The scheduled backup failed. %s", outcome.problem.text);
    }
    safekeeping_report(host);
    upkeep_write_metrics(host);
    if (host->is_backup_waiting) {
        safekeeping_back_up_if_due(host);
    }
}

void safekeeping_start(Host *host, Soundness soundness) {
    Clocks now = clocks_now();
    host->schedule = schedule_start(now);
    host->health.is_backup_failing = schedule_has_failed(host->options->data.text);
    host->schedule.retry_s = host->health.is_backup_failing ? now.steady_s : 0;
    uv_async_init(&host->loop, &host->backup_finished, on_task_finished);
    safekeeping_mend(host);
    note_damage(host, soundness == DATABASE_DAMAGED);
    safekeeping_report(host);
    if (soundness == DATABASE_UNCHECKED) {
        start_task(host, now.wall_s, 0);
    }
}

void safekeeping_stop(Host *host, int wait_ms) {
    backup_thread_stop(&host->backup_thread, wait_ms);
    buffer_free(&host->key);
}
