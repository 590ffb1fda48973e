#include "server/admin/audit.h"

#include "common/ladder/standings.h"
#include "server/runtime/commits.h"
#include "server/runtime/ids.h"
#include "server/runtime/log.h"
#include "server/store/fields.h"

STORED(AuditEntry)
    KEPT(id, id, HOLDS_LONG)
    KEPT(at_s, at_s, HOLDS_LONG)
    KEPT(unix_user, unix_user, HOLDS_LONG)
    KEPT(moderator, moderator, HOLDS_CHARS)
    KEPT(deed, action, HOLDS_CHARS)
END_STORED

const RecordType AuditEntry_record = {.table = "audit", .fields = AuditEntry_type};

Report audit_report(Call *call, const char *format, ...) {
    Runtime *runtime = call->runtime;
    AuditEntry *entry = ARENA_ARRAY(&runtime->scratch, AuditEntry, 1);
    bool is_by_moderator = call->method->access == ACCESS_MODERATOR;
    *entry = (AuditEntry){ids_next(runtime, ID_OTHER), runtime->now.wall_s,
                          is_by_moderator ? 0 : call->connection->peer.unix_user, "", ""};
    text_copy(entry->moderator, sizeof entry->moderator, is_by_moderator ? call->player->account.name : "");
    va_list arguments;
    va_start(arguments, format);
    text_format_list(entry->action, sizeof entry->action, format, arguments);
    va_end(arguments);
    batch_put(commits_batch(runtime), RECORD_OF(AuditEntry, entry));
    log_line(runtime, "%s%s: %s", is_by_moderator ? "moderator " : "admin", entry->moderator, entry->action);
    return (Report){entry->action};
}

void audit_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery old = {&AuditEntry_record, SOME_OF("audit", "at_s < ?1"), NULL};
    batch_sweep(batch, &old, (Bindings){.number = runtime->trusted_s - (int64_t)runtime->settings.audit_days * DAY_S});
}
