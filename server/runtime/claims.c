#include "server/runtime/claims.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/runtime/servers.h"
#include "server/store/fields.h"

STORED(Claim)
    KEPT(id, id, HOLDS_LONG)
    KEPT(server, server, HOLDS_LONG)
    KEPT(token, token, HOLDS_LONG)
END_STORED

const RecordType Claim_record = {.table = "claims", .fields = Claim_type};

typedef struct KnownClaim {
    ClaimKey key;
    BatchNumber batch; // of its release
    UT_hash_handle hh;
} KnownClaim;

typedef struct Claims {
    KnownClaim *held;
    KnownClaim *released; // oldest first
    BatchNumber outdating_batch;
} Claims;

static KnownClaim *find(KnownClaim *table, ClaimKey key) {
    KnownClaim *claim = NULL;
    HASH_FIND(hh, table, &key, sizeof key, claim);
    return claim;
}

// The analyzer cannot see that a table's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(KnownClaim **table, KnownClaim *claim) {
    if (claim) {
        HASH_DEL(*table, claim);
        free(claim);
    }
}

static void remember(KnownClaim **table, ClaimKey key, BatchNumber batch) {
    forget(table, find(*table, key));
    KnownClaim *claim = NEW(KnownClaim);
    *claim = (KnownClaim){.key = key, .batch = batch};
    HASH_ADD(hh, *table, key, sizeof key, claim);
}

void claims_advance(Runtime *runtime, BatchNumber seen_by_all) {
    Claims *claims = runtime->claims;
    while (claims->released && claims->released->batch <= seen_by_all) {
        forget(&claims->released, claims->released);
    }
}

void claims_free(Runtime *runtime) {
    Claims *claims = runtime->claims;
    while (claims->held) {
        forget(&claims->held, claims->held);
    }
    while (claims->released) {
        forget(&claims->released, claims->released);
    }
    free(claims);
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

void claims_start(Runtime *runtime) {
    runtime->claims = NEW(Claims);
}

void claims_found(Runtime *runtime, ClaimKey key) {
    if (servers_share_store(runtime)) {
        batch_put(commits_batch(runtime), RECORD_OF(Claim, &(Claim){key, runtime->servers->lease.id, CLAIM_TAKEN}));
    }
}

void claims_hold(Runtime *runtime, ClaimKey key) {
    remember(&runtime->claims->held, key, 0);
}

bool claims_is_held(const Runtime *runtime, ClaimKey key) {
    return find(runtime->claims->held, key) != NULL;
}

void claims_give_up(Runtime *runtime, ClaimKey key) {
    forget(&runtime->claims->held, find(runtime->claims->held, key));
}

void claims_outdate(Runtime *runtime, ClaimKey key) {
    remember(&runtime->claims->released, key, commits_newest(runtime->commits));
}

static void note_release(Runtime *runtime, ClaimKey key) {
    claims_give_up(runtime, key);
    claims_outdate(runtime, key);
}

// One that was founded in this very batch is put after it is removed. It then stays this server's until it is next
// loaded, which does no harm.
void claims_release(Runtime *runtime, ClaimKey key) {
    if (servers_share_store(runtime)) {
        batch_remove(commits_batch(runtime), &Claim_record, key);
    }
    note_release(runtime, key);
}

void claims_send(Runtime *runtime, ClaimKey key, ServerId to) {
    commits_replace(runtime, RECORD_OF(Claim, &(Claim){key, to, CLAIM_SENT}));
    note_release(runtime, key);
}

void claims_outdate_loads(Runtime *runtime) {
    commits_batch(runtime);
    runtime->claims->outdating_batch = commits_newest(runtime->commits);
}

bool claims_is_outdated(const Runtime *runtime, ClaimKey key, BatchNumber seen) {
    const KnownClaim *released = find(runtime->claims->released, key);
    return runtime->claims->outdating_batch > seen || (released && released->batch > seen);
}
