// The log of what the host has changed.
#pragma once

#include "server/runtime/call.h"

typedef struct AuditEntry {
    int64_t id;
    int64_t at_s;
    int64_t unix_user;
    char action[PROBLEM_SIZE];
} AuditEntry;

extern const RecordType AuditEntry_record;

// Says what an admin command did: to the host, the server's log and the audit log, in the same commit as the change.
Report audit_report(Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
void audit_sweep(Runtime *runtime, StoreJob *batch);
