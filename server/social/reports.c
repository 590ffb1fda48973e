#include "server/social/reports.h"

#include "common/ladder/standings.h"
#include "server/directory/directory.h"
#include "server/runtime/commits.h"
#include "server/store/fields.h"

#include <string.h>

// The stored table is our own, so that a change to the protocol's cannot alter what is on the disk.
typedef QuotedLine EvidenceLine;
typedef PlayerReport ReportHead;

STORED(EvidenceLine)
    KEPT(text, text, HOLDS_TEXT(CHAT_SIZE - 1))
    SPARSE(at_s, at_s, HOLDS_LONG)
    SPARSE(is_private, is_private, HOLDS_BOOL)
END_STORED

#define HEAD_FIELDS \
    KEPT(id, id, HOLDS_LONG) \
    KEPT(at_s, at_s, HOLDS_LONG) \
    KEPT(reporter_id, reporter_id, HOLDS_LONG) \
    KEPT(accused_id, accused_id, HOLDS_LONG) \
    KEPT(reporter, reporter, HOLDS_CHARS) \
    KEPT(accused, accused, HOLDS_CHARS) \
    KEPT(reason, reason, HOLDS_CHARS) \
    KEPT(closed_s, closed_s, HOLDS_LONG) \
    KEPT(closed_by, closed_by, HOLDS_CHARS) \
    KEPT(outcome, outcome, HOLDS_CHARS)

STORED(ReportHead)
    HEAD_FIELDS
END_STORED

STORED(PlayerReport)
    HEAD_FIELDS
    LISTED(lines, line_count, EVIDENCE_LINES_MAX, HOLDS_MESSAGE(EvidenceLine))
END_STORED

static void keep_lines(Arena *arena, void *record) {
    PlayerReport *report = record;
    QuotedLine *lines = arena_copy(arena, report->lines, report->line_count, sizeof *lines);
    for (int i = 0; i < report->line_count; i++) {
        lines[i].text = arena_text(arena, lines[i].text, strlen(lines[i].text));
    }
    report->lines = lines;
}

const RecordType PlayerReport_record = {"reports", PlayerReport_type, .keep = keep_lines};
const RecordType report_head_record = {"reports", ReportHead_type, .is_part = true};

ReportSummary view_report(const PlayerReport *report) {
    return (ReportSummary){.id = report->id,
                           .at_s = report->at_s,
                           .reporter = report->reporter,
                           .accused = report->accused,
                           .reason = report->reason,
                           .closed_s = report->closed_s,
                           .closed_by = report->closed_s != 0 ? report->closed_by : NULL,
                           .outcome = report->outcome[0] != '\0' ? report->outcome : NULL};
}

void reports_tell_moderators(Runtime *runtime, const PlayerReport *report) {
    directory_send_to_moderators(runtime,
                                 &(Event){EVENT_moderation_update, {.moderation_update = view_report(report)}});
}

// An amendment leaves the names alone, which may have changed since the report was read.
void reports_close(Runtime *runtime, const PlayerReport *report) {
    static const Amendment closing = {{&PlayerReport_record, "id = ?1 AND closed_s = 0", NULL},
                                      "closed_by = ?2, outcome = ?3, closed_s = ?4"};
    batch_amend(commits_batch(runtime), &closing,
                (Bindings){report->id, report->closed_by, report->outcome, report->closed_s});
    reports_tell_moderators(runtime, report);
}

void reports_rename(Runtime *runtime, Player *player, const char *old_name) {
    static const Amendment as_reporter = {{&PlayerReport_record, "reporter_id = ?1", NULL}, "reporter = ?2"};
    static const Amendment as_accused = {{&PlayerReport_record, "accused_id = ?1", NULL}, "accused = ?2"};
    Bindings renamed = {.number = player->account.id, .text = player->account.name};
    batch_amend(commits_batch(runtime), &as_reporter, renamed);
    batch_amend(commits_batch(runtime), &as_accused, renamed);
}

void reports_sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery old = {&PlayerReport_record, SOME_OF("reports", "at_s < ?1"), NULL};
    batch_sweep(batch, &old, (Bindings){.number = runtime->trusted_s - (int64_t)runtime->settings.report_days * DAY_S});
}
