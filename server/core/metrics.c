#include "server/core/metrics.h"

#include "common/base/memory.h"
#include "server/core/state.h"

#include <inttypes.h>

// Each fight once, by the first of its players who is connected.
int metrics_count_fights(const Server *server) {
    int count = 0;
    for (const Player *player = server->players.by_id; player; player = player->by_id.next) {
        const Player *opponent = player_opponent(player);
        count += player->connection && player_is_fighting(player) &&
                 !(opponent && opponent->connection && player_side(player) == SIDE_SECOND);
    }
    return count;
}

int64_t metrics_backup_age_s(const Server *server) {
    int64_t last_s = server->health.last_backup_s;
    if (last_s == 0) {
        return (server->now.monotonic_ms - server->started_ms) / 1000;
    }
    return server->now.wall_s > last_s ? server->now.wall_s - last_s : 0;
}

typedef struct Metric {
    const char *name; // a counter's ends in _total
    const char *help;
    int64_t value;
} Metric;

static void introduce(Buffer *text, const char *name, const char *help) {
    buffer_print_line(text, "# HELP lanternwild_%s %s", name, help);
    buffer_print_line(text, "# TYPE lanternwild_%s %s", name, strstr(name, "_total") ? "counter" : "gauge");
}

void server_describe_metrics(const Server *server, Buffer *text) {
    const Counters *counters = &server->counters;
    const Metric metrics[] = {
        {"uptime_seconds", "Time since the server started.", (server->now.monotonic_ms - server->started_ms) / 1000},
        {"connections", "Open connections.", HASH_COUNT(server->connections.by_id)},
        {"players_online", "Players logged in.", server->players.online},
        {"players_in_memory", "Players held in memory, online or not.", HASH_CNT(by_id, server->players.by_id)},
        {"live_fights", "Unfinished fights of players who are online.", metrics_count_fights(server)},
        {"passwords_waiting", "Passwords waiting to be hashed.", server->password_job_count},
        {"storage_full", "1 while the disk is full.", server->commits.is_stalled},
        {"storage_damaged", "1 once a check has found the database broken.", server->health.is_damaged},
        {"accounts_set_aside", "Accounts found damaged since the start.", server->players.set_aside_count},
        {"backup_age_seconds", "Time since the last good backup, or since the start if there is none.",
         metrics_backup_age_s(server)},
        {"backup_failing", "1 while scheduled backups fail.", server->health.is_backup_failing},
        {"accounts_created_total", "Accounts ever made.", server->tally.last_player},
        {"creatures_created_total", "Creatures ever caught or given.", server->tally.last_creature},
        {"fights_started_total", "Fights ever begun.", server->tally.last_fight},
        {"connections_accepted_total", "Connections accepted.", server->connections.arrivals},
        {"logins_total", "Logins, resumed ones included.", counters->logins},
        {"calls_total", "Calls answered.", counters->calls},
        {"chat_lines_total", "Lines of chat delivered.", server->chat.said},
        {"commits_total", "Transactions committed.", server->commits.committed},
        {"received_bytes_total", "Bytes of calls.", counters->bytes_received},
        {"sent_bytes_total", "Bytes of replies and events.", counters->bytes_sent},
    };
    for (int i = 0; i < COUNT_OF(metrics); i++) {
        introduce(text, metrics[i].name, metrics[i].help);
        buffer_print_line(text, "lanternwild_%s %" PRId64, metrics[i].name, metrics[i].value);
    }
    introduce(text, "refusals_total", "Calls refused, by error code.");
    for (ErrorCode code = 0; code < ERROR_COUNT; code++) {
        buffer_print_line(text, "lanternwild_refusals_total{code=\"%s\"} %" PRId64, errors[code].code,
                          counters->refusals[code]);
    }
}
