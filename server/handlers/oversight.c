// What the host can look at.
#include "server/core/call.h"
#include "server/core/door.h"
#include "server/core/views.h"

#include <inttypes.h>

// Frees the lines.
static Printout print(Call *call, Buffer *lines) {
    Printout printout = {arena_text(&call->server->scratch, (const char *)lines->data, lines->length)};
    buffer_free(lines);
    return printout;
}

static const char *describe_backups(const Server *server) {
    if (server->health.is_backup_failing) {
        return "failing";
    }
    return server->settings.backup_every_h > 0 ? "ok" : "off";
}

void handle_admin_status(Call *call, const Empty *params, ServerStatus *result) {
    const Server *server = call->server;
    *result = (ServerStatus){
        .version = LANTERNWILD_VERSION,
        .uptime_s = (server->now.monotonic_ms - server->started_ms) / 1000,
        .connections = (int)HASH_COUNT(server->connections.by_id),
        .online = server->players.online,
        .fights = metrics_count_fights(server),
        .accounts = server->tally.last_player - server->tally.deleted_players,
        .species = server->content->species_count,
        .storage_ok = !server->commits.is_stalled,
        .address = call_keep_text(call, server_join_address(server).text),
        .join_secret = server->settings.registration == POLICY_SECRET ? server->door.site.join_secret : NULL,
        .is_damaged = server->health.is_damaged,
        .set_aside = server->players.set_aside_count,
        .backups = describe_backups(server),
        .has_backup_age_s = server->health.last_backup_s != 0,
        .backup_age_s = metrics_backup_age_s(server),
    };
}

void handle_admin_metrics(Call *call, const Empty *params, Printout *result) {
    Buffer lines = {0};
    server_describe_metrics(call->server, &lines);
    *result = print(call, &lines);
}

void handle_admin_who(Call *call, const Empty *params, Printout *result) {
    enum { LINE_BYTES_MAX = 512 };
    Buffer lines = {0};
    int unlisted = call->server->players.online;
    call->delivery = AT_ONCE; // who is connected is not stored, and the host must not wait on a full disk
    for (const Connection *each = call->server->connections.by_id; each; each = each->hh.next) {
        const Player *player = each->player;
        if (player && lines.length < PRINTOUT_BYTES_MAX - 2 * LINE_BYTES_MAX) {
            PresenceView presence = view_presence(player, player);
            buffer_print_line(&lines, "%s%*s  %-15s  %-8s  %s%s", presence.name,
                              NAME_COLUMNS - text_columns(presence.name), "", each->peer.address,
                              presence.place ? words_at(&activity_words, (int)presence.activity) : "new",
                              presence.place ? presence.place : "",
                              penalty_holds(call->server, &player->account.mute) ? " (muted)" : "");
            unlisted--;
        }
    }
    if (unlisted > 0) {
        buffer_print_line(&lines, "and %d more", unlisted);
    }
    *result = print(call, &lines);
}

void handle_admin_reports(Call *call, const Empty *params, Printout *result) {
    Buffer lines = {0};
    for (int i = call->findings->grievance_count - 1; i >= 0; i--) {
        const Grievance *report = &call->findings->grievances[i];
        buffer_print_line(&lines, "%s %s reported %s: %s", log_stamp(report->at_s).text, report->reporter,
                          report->accused, report->reason);
        for (int line = 0; line < report->line_count; line++) {
            buffer_print_line(&lines, "    > %s", report->lines[line].text);
        }
    }
    *result = print(call, &lines);
}

void handle_admin_audit(Call *call, const Empty *params, Printout *result) {
    Buffer lines = {0};
    for (int i = call->findings->audit_count - 1; i >= 0; i--) {
        const AuditEntry *entry = &call->findings->audit[i];
        buffer_print_line(&lines, "%s uid %" PRId64 ": %s", log_stamp(entry->at_s).text, entry->unix_user, entry->deed);
    }
    *result = print(call, &lines);
}
