#include "server/io/scheduled_backups.h"

enum { HOUR_S = 3600 };

void scheduled_backups_update_health(Host *host) {
    host->health.last_backup_s = schedule_last_backup_s(host->options->data.text, time(NULL));
    DataHealth health = host->health;
    health.is_backup_failing = health.is_backup_failing && host->settings.backup_every_h > 0;
    runtime_note_health(host->runtime, health);
}

static void start_task(Host *host, int64_t now_s, int keep) {
    BackupSource source = {host->options->data.text, buffer_bytes(&host->configuration->text),
                           host->settings.store_url};
    backup_thread_start(&host->backup_thread, source, now_s, keep, &host->backup_finished);
}

void scheduled_backups_run_if_due(Host *host) {
    SystemTime now = system_time_now();
    int64_t every_s = (int64_t)host->settings.backup_every_h * HOUR_S;
    bool is_due = schedule_is_due(&host->schedule, host->options->data.text, now, every_s) && host_has_its_folder(host);
    host->is_backup_waiting = is_due && host->backup_thread.task;
    if (is_due && !host->is_backup_waiting) {
        start_task(host, now.wall_s, schedule_count_kept(&host->schedule, now, every_s, host->settings.backups_kept));
    }
}

static void note_damage(Host *host, bool is_damaged) {
    if (is_damaged && !host->health.is_damaged) {
        host_log(host, "The database is damaged. No backup is deleted while it is: stop the server, and restore one.");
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
        schedule_note_outcome(&host->schedule, system_time_now(), outcome.succeeded);
        host->health.is_backup_failing = !outcome.succeeded;
    }
    if (outcome.succeeded) {
        host_log(host, "Backed up to %s.", outcome.made.text);
    } else if (outcome.has_tried_backup) {
        host_log(host, "The scheduled backup failed. %s", outcome.problem.text);
    }
    scheduled_backups_update_health(host);
    host_write_metrics(host);
    if (host->is_retry_waiting) {
        scheduled_backups_retry_now(host);
    }
    if (host->is_backup_waiting) {
        scheduled_backups_run_if_due(host);
    }
}

void scheduled_backups_start(Host *host, Integrity integrity) {
    SystemTime now = system_time_now();
    host->schedule = schedule_start(now);
    host->health.is_backup_failing = schedule_has_failed(host->options->data.text);
    host->schedule.retry_s = host->health.is_backup_failing ? now.steady_s : 0;
    uv_async_init(&host->loop, &host->backup_finished, on_task_finished);
    note_damage(host, integrity == DATABASE_DAMAGED);
    scheduled_backups_update_health(host);
    if (integrity == DATABASE_UNCHECKED) {
        start_task(host, now.wall_s, 0);
    }
}

void scheduled_backups_retry_now(Host *host) {
    host->is_retry_waiting = host->backup_thread.task != NULL;
    if (host->schedule.retry_s != 0) {
        host->schedule.retry_s = system_time_now().steady_s;
    }
}
