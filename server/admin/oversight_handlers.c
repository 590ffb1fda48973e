// What the host can look at.
#include "common/base/number.h"
#include "server/accounts/admission.h"
#include "server/accounts/penalty.h"
#include "server/admin/audit.h"
#include "server/fights/fights.h"
#include "server/runtime/connections.h"
#include "server/runtime/handlers.h"
#include "server/runtime/log.h"
#include "server/runtime/metrics.h"
#include "server/runtime/needs.h"
#include "server/runtime/players.h"
#include "server/social/presence.h"
#include "server/social/reports.h"

#include <inttypes.h>
#include <string.h>

// Frees the lines.
static Printout print(Call *call, Buffer *lines) {
    Printout printout = {arena_text(&call->runtime->scratch, (const char *)lines->data, lines->length)};
    buffer_free(lines);
    return printout;
}

static const char *describe_backups(const Runtime *runtime) {
    if (runtime->health.is_backup_failing) {
        return "failing";
    }
    return runtime->settings.backup_every_h > 0 ? "ok" : "off";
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
        .is_damaged = runtime->health.is_damaged,
        .set_aside = players_count_set_aside(runtime),
        .backups = describe_backups(runtime),
        .has_backup_age_s = runtime->health.last_backup_s != 0,
        .backup_age_s = metrics_backup_age_s(runtime),
    };
}

void handle_admin_metrics(Call *call, const Empty *params, Printout *result) {
    Buffer lines = {0};
    metrics_describe(call->runtime, &lines);
    *result = print(call, &lines);
}

void handle_admin_who(Call *call, const Empty *params, Printout *result) {
    enum { LINE_BYTES_MAX = 512 };
    Buffer lines = {0};
    int unlisted = players_count_online(call->runtime);
    call->delivery = AT_ONCE; // who is connected is not stored, and the host must not wait on a full disk
    for (const Connection *each = connections_first(call->runtime); each; each = connections_next(each)) {
        const Player *player = each->player;
        if (player && lines.length < PRINTOUT_BYTES_MAX - 2 * LINE_BYTES_MAX) {
            PresenceView presence = view_presence(player, player);
            buffer_print_line(&lines, "%s%*s  %-15s  %-8s  %s%s", presence.name,
                              int_max(0, NAME_COLUMNS - text_columns(presence.name)), "", each->peer.address,
                              presence.place ? words_at(&activity_words, (int)presence.activity) : "new",
                              presence.place ? presence.place : "",
                              account_is_muted(&player->account, call->runtime->now.wall_s) ? " (muted)" : "");
            unlisted--;
        }
    }
    if (unlisted > 0) {
        buffer_print_line(&lines, "and %d more", unlisted);
    }
    *result = print(call, &lines);
}

// How many of the newest reports fit in a Printout with their chat. The first always does.
static int count_quotable(const PlayerReport *reports, int count) {
    enum { HEADS_BYTES_MAX = LISTED_MAX * 3 * CHAT_SIZE, LINE_MARGIN_BYTES = 8 };
    size_t bytes = HEADS_BYTES_MAX;
    for (int i = 0; i < count; i++) {
        for (int line = 0; line < reports[i].line_count; line++) {
            bytes += strlen(reports[i].lines[line].text) + LINE_MARGIN_BYTES;
        }
        if (bytes > PRINTOUT_BYTES_MAX) {
            return i;
        }
    }
    return count;
}

void handle_admin_reports(Call *call, const Empty *params, Printout *result) {
    static const RecordQuery latest = {&PlayerReport_record, "true", "at_s DESC, id DESC LIMIT ?1"};
    Rows rows;
    if (!need_rows(call, &latest, (Bindings){.number = LISTED_MAX}, &rows)) {
        return;
    }
    Buffer lines = {0};
    int quotable = count_quotable(rows.items, rows.count);
    for (int i = rows.count - 1; i >= 0; i--) {
        const PlayerReport *report = (const PlayerReport *)rows.items + i;
        buffer_print_line(&lines, "%s %s reported %s: %s", log_stamp(report->at_s).text, report->reporter,
                          report->accused, report->reason);
        for (int line = 0; i < quotable && line < report->line_count; line++) {
            buffer_print_line(&lines, "    > %s", report->lines[line].text);
        }
        if (i >= quotable && report->line_count > 0) {
            buffer_print_line(&lines, "    (no room here for its %d lines)", report->line_count);
        }
        if (report->closed_s != 0) {
            buffer_print_line(&lines, "    closed by %s%s%s", report->closed_by, report->outcome[0] != '\0' ? ": " : "",
                              report->outcome);
        }
    }
    *result = print(call, &lines);
}

void handle_admin_audit(Call *call, const Empty *params, Printout *result) {
    static const RecordQuery latest = {&AuditEntry_record, "true", "at_s DESC, id DESC LIMIT ?1"};
    Rows rows;
    if (!need_rows(call, &latest, (Bindings){.number = LISTED_MAX}, &rows)) {
        return;
    }
    Buffer lines = {0};
    for (int i = rows.count - 1; i >= 0; i--) {
        const AuditEntry *entry = (const AuditEntry *)rows.items + i;
        if (entry->moderator[0] != '\0') {
            buffer_print_line(&lines, "%s moderator %s: %s", log_stamp(entry->at_s).text, entry->moderator,
                              entry->action);
        } else {
            buffer_print_line(&lines, "%s uid %" PRId64 ": %s", log_stamp(entry->at_s).text, entry->unix_user,
                              entry->action);
        }
    }
    *result = print(call, &lines);
}
