// Players' reports of one another, for the host.
#pragma once

#include "server/runtime/runtime.h"
#include "server/store/job.h"

enum { EVIDENCE_LINES_MAX = 5 };

typedef struct EvidenceLine {
    char text[CHAT_SIZE];
} EvidenceLine;

typedef struct PlayerReport {
    int64_t id;
    int64_t at_s;
    char reporter[NAME_SIZE];
    char accused[NAME_SIZE];
    char reason[CHAT_SIZE];
    EvidenceLine lines[EVIDENCE_LINES_MAX]; // oldest first
    int line_count;
} PlayerReport;

extern const RecordType PlayerReport_record;

void reports_sweep(Runtime *runtime, StoreJob *batch);
