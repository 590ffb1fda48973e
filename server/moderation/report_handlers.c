// Reading and closing reports. Those about a moderator are for the host alone.
#include "common/base/number.h"
#include "server/admin/audit.h"
#include "server/runtime/handlers.h"
#include "server/runtime/needs.h"
#include "server/social/reports.h"

#define NOT_ABOUT_A_MODERATOR "NOT EXISTS (SELECT 1 FROM accounts WHERE accounts.id = accused_id AND is_moderator = 1)"

void handle_moderation_reports(Call *call, const ReportQuery *params, ReportList *result) {
    static const RecordQuery open = {&report_head_record, "closed_s = 0 AND " NOT_ABOUT_A_MODERATOR,
                                     "at_s DESC, id DESC LIMIT ?1"};
    static const RecordQuery closed = {&report_head_record, "closed_s != 0 AND " NOT_ABOUT_A_MODERATOR,
                                       "at_s DESC, id DESC LIMIT ?1"};
    Rows rows;
    if (!need_rows(call, params->closed ? &closed : &open, (Bindings){.number = LISTED_MAX + 1}, &rows)) {
        return;
    }
    int count = int_min(rows.count, LISTED_MAX);
    ReportSummary *views = ARENA_ARRAY(&call->runtime->scratch, ReportSummary, count);
    for (int i = 0; i < count; i++) {
        views[i] = view_report((const PlayerReport *)rows.items + i);
    }
    *result = (ReportList){views, count, rows.count > count};
}

// NULL after a refusal, or when the call must wait.
static const PlayerReport *need_report(Call *call, int64_t id) {
    static const RecordQuery by_id = {&PlayerReport_record, "id = ?1 AND " NOT_ABOUT_A_MODERATOR, NULL};
    Rows rows;
    if (need_rows(call, &by_id, (Bindings){.number = id}, &rows) && rows.count == 0) {
        call_refuse(call, ERROR_NOT_FOUND, "There is no such report.");
    }
    return rows.count > 0 ? rows.items : NULL;
}

void handle_moderation_report(Call *call, const ReportRef *params, WholeReport *result) {
    const PlayerReport *report = need_report(call, params->id);
    if (report) {
        *result = (WholeReport){view_report(report), report->lines, report->line_count};
    }
}

void handle_moderation_close(Call *call, const ReportClosing *params, Report *result) {
    const PlayerReport *stored = need_report(call, params->id);
    if (!stored) {
        return;
    }
    PlayerReport report = *stored;
    Problem problem;
    if (stored->closed_s != 0) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has closed that report already.", stored->closed_by);
    } else if (!text_clean(report.outcome, sizeof report.outcome, CHAT_COLUMNS, params->outcome ? params->outcome : "",
                           "The note", &problem)) {
        call_refuse_field(call, "outcome", &problem);
    } else {
        report.closed_s = call->runtime->now.wall_s;
        text_copy(report.closed_by, sizeof report.closed_by, call->player->account.name);
        reports_close(call->runtime, &report);
        *result = audit_report(call, "Closed the report by %s about %s%s%s", report.reporter, report.accused,
                               report.outcome[0] != '\0' ? ": " : ".", report.outcome);
    }
}
