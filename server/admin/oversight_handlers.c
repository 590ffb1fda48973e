// How the server is doing.
#include "server/accounts/admission.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/metrics.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/runtime/servers.h"

static const char *describe_backups(const Runtime *runtime) {
    if (runtime->health.is_backup_failing) {
        return "failing";
    }
    return runtime->settings.backup_every_h > 0 ? "ok" : "off";
}

static ServerEntry view_server(const Runtime *runtime, const ServerRow *row, int silent_ms) {
    bool is_steward = row->id == runtime->servers->steward;
    return (ServerEntry){.id = row->id,
                         .address = row->address,
                         .version = row->version,
                         .online = row->players,
                         .fights = row->fights,
                         .is_this = row->id == runtime->servers->lease.id,
                         .is_steward = is_steward,
                         .is_draining = row->is_draining,
                         .silent_ms = silent_ms >= SERVER_DOUBTED_MS ? silent_ms : 0};
}

static void add_servers(Runtime *runtime, ServerStatus *status) {
    const Servers *servers = runtime->servers;
    ServerEntry *entries = ARENA_ARRAY(&runtime->scratch, ServerEntry, SERVERS_MAX + 1);
    status->servers = entries;
    entries[status->servers_count++] = view_server(runtime, &servers->own, 0);
    entries[0].online = status->online;
    entries[0].fights = status->fights;
    entries[0].is_draining = servers->is_draining;
    for (int i = 0; i < servers->other_count && status->servers_count < SERVERS_MAX; i++) {
        entries[status->servers_count++] = view_server(runtime, &servers->others[i].row, servers->others[i].silent_ms);
    }
}

void handle_admin_status(Call *call, const Empty *params, ServerStatus *result) {
    const Runtime *runtime = call->runtime;
    if (!need_store_check(call)) {
        return;
    }
    *result = (ServerStatus){
        .version = LANTERNWILD_VERSION,
        .uptime_s = (runtime->now.monotonic_ms - runtime->started_ms) / 1000,
        .connections = connections_count(runtime),
        .online = players_count_online(runtime),
        .fights = fights_count_live(runtime),
        .accounts = admission_count_accounts(runtime),
        .species = runtime->content->species_count,
        .storage_ok = !runtime->is_disk_full,
        .address = call_keep_text(call, admission_join_address(runtime).text),
        .join_secret = runtime->settings.registration == POLICY_SECRET ? admission_secret(runtime) : NULL,
        .is_away = runtime->is_store_away,
        .is_damaged = runtime->health.is_damaged,
        .set_aside = players_count_set_aside(runtime),
        .backups = describe_backups(runtime),
        .has_backup_age_s = runtime->health.last_backup_s != 0,
        .backup_age_s = metrics_backup_age_s(runtime),
        .registration = policy_name(runtime->settings.registration),
        .who_may_register = policy_describe(runtime->settings.registration),
    };
    if (servers_share_store(runtime)) {
        add_servers(call->runtime, result);
    }
}

void handle_admin_metrics(Call *call, const Empty *params, Printout *result) {
    Buffer lines = {0};
    metrics_describe(call->runtime, &lines);
    result->text = arena_text(&call->runtime->scratch, (const char *)lines.data, lines.length);
    buffer_free(&lines);
}
