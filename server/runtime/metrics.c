#include "server/runtime/metrics.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"

#include <inttypes.h>
#include <string.h>

int64_t metrics_backup_age_s(const Runtime *runtime) {
    int64_t last_s = runtime->health.last_backup_s;
    if (last_s == 0) {
        return (runtime->now.monotonic_ms - runtime->started_ms) / 1000;
    }
    return runtime->now.wall_s > last_s ? runtime->now.wall_s - last_s : 0;
}

typedef struct Metric {
    const char *name;
    const char *help;
    int64_t value;
} Metric;

void metrics_introduce(Buffer *text, const char *name, const char *help) {
    buffer_print_line(text, "# HELP lanternwild_%s %s", name, help);
    buffer_print_line(text, "# TYPE lanternwild_%s %s", name, strstr(name, "_total") ? "counter" : "gauge");
}

void metrics_add(Buffer *text, const char *name, const char *help, int64_t value) {
    metrics_introduce(text, name, help);
    buffer_print_line(text, "lanternwild_%s %" PRId64, name, value);
}

void metrics_describe(const Runtime *runtime, Buffer *text) {
    const Counters *counters = &runtime->counters;
    const Metric metrics[] = {
        {"uptime_seconds", "Time since the server started.", (runtime->now.monotonic_ms - runtime->started_ms) / 1000},
        {"connections", "Open connections.", connections_count(runtime)},
        {"players_online", "Players logged in.", players_count_online(runtime)},
        {"players_in_memory", "Players held in memory, online or not.", HASH_CNT(by_id, runtime->players->by_id)},
        {"passwords_waiting", "Passwords waiting to be hashed.", runtime->jobs->password_count},
        {"storage_full", "1 while the disk is full.", runtime->is_disk_full && !runtime->is_store_away},
        {"storage_away", "1 while PostgreSQL does not answer.", runtime->is_store_away},
        {"storage_damaged", "1 once a check has found the database broken.", runtime->health.is_damaged},
        {"accounts_set_aside", "Accounts found damaged since the start.", players_count_set_aside(runtime)},
        {"backup_age_seconds", "Time since the last good backup, or since the start if there is none.",
         metrics_backup_age_s(runtime)},
        {"backup_failing", "1 while scheduled backups fail.", runtime->health.is_backup_failing},
        {"accounts_created_total", "Accounts ever made.", ids_count(runtime, ID_PLAYER)},
        {"connections_accepted_total", "Connections accepted.", runtime->connections->arrivals},
        {"logins_total", "Logins, resumed ones included.", counters->logins},
        {"calls_total", "Calls answered.", counters->calls},
        {"commits_total", "Transactions committed.", runtime->commits->committed},
        {"received_bytes_total", "Bytes of calls.", counters->bytes_received},
        {"sent_bytes_total", "Bytes of replies and events.", counters->bytes_sent},
    };
    for (int i = 0; i < COUNT_OF(metrics); i++) {
        metrics_add(text, metrics[i].name, metrics[i].help, metrics[i].value);
    }
    metrics_introduce(text, "call_work_seconds_total", "The work of the calls answered, as allowances count it.");
    buffer_print_line(text, "lanternwild_call_work_seconds_total %.6f", (double)counters->work / WORK_US / 1e6);
    RUN_HOOK(runtime->features, describe_metrics, runtime, text);
    metrics_introduce(text, "refusals_total", "Calls refused, by error code.");
    for (ErrorCode code = 0; code < ERROR_COUNT; code++) {
        buffer_print_line(text, "lanternwild_refusals_total{code=\"%s\"} %" PRId64, errors[code].code,
                          counters->refusals[code]);
    }
}
