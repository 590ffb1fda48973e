// The log of what the host and the moderators have changed.
#pragma once

#include "server/runtime/call.h"

typedef struct AuditEntry {
    int64_t id;
    int64_t at_s;
    int64_t unix_user;         // of the host who did it
    char moderator[NAME_SIZE]; // who did it, by their name at the time; empty for the host
    char action[PROBLEM_SIZE];
} AuditEntry;

extern const RecordType AuditEntry_record;

// Says what a command did: to its caller, the server's log and the audit log, in the same commit as the change.
Report audit_report(Call *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
void audit_sweep(Runtime *runtime, StoreJob *batch);
