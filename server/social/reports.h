// Players' reports of one another, for the host and the moderators. They are read from the store when they are wanted.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"
#include "server/store/job.h"

typedef struct PlayerReport {
    int64_t id;
    int64_t at_s;
    PlayerId reporter_id; // either is 0 in an old report whose player had gone
    PlayerId accused_id;
    char reporter[NAME_SIZE];
    char accused[NAME_SIZE];
    char reason[CHAT_SIZE];
    int64_t closed_s; // 0 while it is open
    char closed_by[NAME_SIZE];
    char outcome[CHAT_SIZE];
    const QuotedLine *lines; // oldest first; borrowed
    int line_count;
} PlayerReport;

extern const RecordType PlayerReport_record;

// The same struct without its lines, which can be long.
extern const RecordType report_head_record;

// It borrows from the report.
ReportSummary view_report(const PlayerReport *report);

// Says that a report has been made or closed.
void reports_tell_moderators(Runtime *runtime, const PlayerReport *report);

// Stores when it was closed, by whom and with what outcome, and tells the moderators.
void reports_close(Runtime *runtime, const PlayerReport *report);

void reports_rename(Runtime *runtime, Player *player, const char *old_name);
void reports_sweep(Runtime *runtime, StoreJob *batch);
