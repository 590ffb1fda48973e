// Bans and mutes of Unix users. One covers every account of that user's, present or future, and whatever account the
// user plays through a Unix socket. They are all kept in memory, and each change is saved with the next batch.
#pragma once

#include "server/runtime/account.h"
#include "server/runtime/runtime.h"
#include "server/runtime/shared.h"

enum { USER_PENALTIES_MAX = 1000 };

typedef struct UserPenalty {
    int64_t id;
    char unix_name[UNIX_NAME_SIZE];
    PenaltyKind kind;
    Penalty penalty;
} UserPenalty;

extern const RecordType UserPenalty_record;
extern const Shared shared_user_penalties;

// In a query of accounts: those that have a "ban" or a "mute", of their own or their Unix user's. It may have expired.
#define ACCOUNTS_COVERED_BY(kind) \
    "id IN (SELECT id FROM accounts WHERE " kind " IS NOT NULL UNION ALL SELECT id FROM accounts WHERE " \
    "unix_name != '' AND unix_name IN (SELECT unix_name FROM user_penalties WHERE kind = '" kind "'))"

// NULL unless one holds. It lasts until the next change. `unix_name` may be NULL.
const Penalty *user_penalty_find(const Runtime *runtime, const char *unix_name, PenaltyKind kind);

// A zeroed penalty lifts it. False when there are too many.
bool user_penalty_set(Runtime *runtime, const char *unix_name, PenaltyKind kind, Penalty penalty);
