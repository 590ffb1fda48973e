// Who may keep a thing in memory and write it. In a world of several servers each claim is a row, which a load takes
// before it reads (store/sharing.h). It is released in the batch that has the thing's last changes, or a later one, so
// the next holder reads all of them. A player's claim is held while they are in memory. Any other is held from
// claims_hold until claims_release.
//
// A load that was out as one of its claims was released may have missed changes, and may not have the claim, so it is
// made again. That much applies to a server that is alone too.
#pragma once

#include "server/runtime/outbox.h"
#include "server/runtime/runtime.h"
#include "server/store/record.h"
#include "server/store/sharing.h"

typedef enum ClaimKind {
    CLAIM_PLAYER, // the key is the player's id
    CLAIM_RECORD, // one that players share, whose id is an ID_OTHER
    CLAIM_NAME,   // by a hash of the name's key
    CLAIM_DUTY,
} ClaimKind;

typedef enum Duty { DUTY_STEWARD = 1, DUTY_INVITATIONS } Duty;

typedef enum ClaimToken {
    CLAIM_SENT, // another server has passed it on, and its player is on the way
    CLAIM_TAKEN,
} ClaimToken;

typedef int64_t ClaimKey;

static inline ClaimKey claim_key(ClaimKind kind, int64_t id) {
    const int64_t kind_step = INT64_C(1) << 60;
    return kind * kind_step + id % kind_step;
}

typedef struct Claim {
    ClaimKey id;
    ServerId server;
    int64_t token;
} Claim;

extern const RecordType Claim_record;

// Stores a claim with the next batch, without asking. It is for a new id, which no other server can have claimed.
void claims_found(Runtime *runtime, ClaimKey key);

// The first only notes in memory that a claim is in use here, so that no load lets it go. It is not for players.
void claims_hold(Runtime *runtime, ClaimKey key);
bool claims_is_held(const Runtime *runtime, ClaimKey key);

// Frees it with the next batch.
void claims_release(Runtime *runtime, ClaimKey key);

// Releases it to one server alone.
void claims_send(Runtime *runtime, ClaimKey key, ServerId to);

// Undoes claims_hold, for a claim that turned out to be another server's.
void claims_give_up(Runtime *runtime, ClaimKey key);

// Has any load of it that is out made again, since its rows have changed.
void claims_outdate(Runtime *runtime, ClaimKey key);

// Has every load that is out made again, since another server has changed rows that any player may have.
void claims_outdate_loads(Runtime *runtime);

// Whether a load that took this claim, and could see the batches up to `seen`, must be made again.
bool claims_is_outdated(const Runtime *runtime, ClaimKey key, BatchNumber seen);

// Forgets the releases in the batches that every read can see.
void claims_advance(Runtime *runtime, BatchNumber seen_by_all);

void claims_start(Runtime *runtime);
void claims_free(Runtime *runtime);
