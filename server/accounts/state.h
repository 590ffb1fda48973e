// Private to this folder: who may come in. All of it is kept in memory.
#pragma once

#include "server/accounts/admission.h"
#include "server/features.h"

// Each of these two is the only one of its kind, with the id 0.
typedef struct JoinSecret {
    int64_t id;
    char text[JOIN_SECRET_SIZE];
} JoinSecret;

typedef struct DeletedCount {
    int64_t id;
    int64_t count;
} DeletedCount;

extern const RecordType JoinSecret_record;
extern const RecordType DeletedCount_record;

typedef struct Accounts {
    AddressBan *bans; // owned
    int ban_count;
    InvitationCode *invitations; // owned
    int invitation_count;
    JoinSecret join_secret;
    DeletedCount deleted;
    uint64_t secrets_drawn;
    Buffer schema; // encoded when it is first asked for
} Accounts;

static inline Accounts *accounts_of(const Runtime *runtime) {
    return runtime->states[FEATURE_accounts];
}
