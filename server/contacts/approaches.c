#include "server/contacts/approaches.h"

#include "common/base/memory.h"
#include "common/base/number.h"
#include "server/contacts/state.h"
#include "server/runtime/bus.h"
#include "server/store/fields.h"

typedef struct Patience {
    int free_count;
    int first_wait_ms;
    const char *plural; // for the refusal
} Patience;

static const Patience PATIENCE[] = {
    [APPROACH_CHALLENGE] = {3, 15 * 1000, "challenges"},   [APPROACH_TRADE] = {TRADES_SENT_MAX, 5 * 1000, "offers"},
    [APPROACH_GUARD_NEWS] = {3, 60 * 1000, "fights"},      [APPROACH_COMPANY] = {2, 60 * 1000, "invitations"},
    [APPROACH_TOURNAMENT] = {3, 60 * 1000, "invitations"},
};

// It is hashed as bytes, so it has no padding.
typedef struct ApproachKey {
    int64_t kind;
    PlayerId from;
    PlayerId to;
} ApproachKey;

typedef struct Approach {
    ApproachKey key;
    int count;
    int64_t last_ms;
    UT_hash_handle hh;
} Approach;

// The analyzer cannot see that the table's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(Runtime *runtime, Approach *approach) {
    if (approach) {
        HASH_DEL(reach_of(runtime)->approaches, approach);
        free(approach);
    }
}

static Approach *find(Runtime *runtime, ApproachKey key) {
    Reach *reach = reach_of(runtime);
    while (reach->approaches && (runtime->now.monotonic_ms - reach->approaches->last_ms >= APPROACH_FORGOTTEN_MS ||
                                 HASH_COUNT(reach->approaches) > APPROACHES_MAX)) {
        forget(runtime, reach->approaches);
    }
    Approach *approach = NULL;
    HASH_FIND(hh, reach->approaches, &key, sizeof key, approach);
    return approach;
}

void approaches_free(Runtime *runtime) {
    while (reach_of(runtime)->approaches) {
        forget(runtime, reach_of(runtime)->approaches);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

// What a count has become. One of 0 is forgotten.
typedef struct ApproachCount {
    ApproachKey key;
    int count;
} ApproachCount;

STORED(ApproachCount)
    KEPT(kind, key.kind, HOLDS_LONG)
    KEPT(from, key.from, HOLDS_LONG)
    KEPT(to, key.to, HOLDS_LONG)
    KEPT(count, count, AMOUNT)
END_STORED

// It becomes the newest.
static void take_count(Runtime *runtime, const void *value, ServerId from) {
    const ApproachCount *news = value;
    forget(runtime, find(runtime, news->key));
    if (news->count > 0) {
        Approach *approach = NEW(Approach);
        *approach = (Approach){.key = news->key, .count = news->count, .last_ms = runtime->now.monotonic_ms};
        HASH_ADD(hh, reach_of(runtime)->approaches, key, sizeof approach->key, approach);
    }
}

const Topic ApproachCount_topic = {"approach", ApproachCount_type, take_count};

static void set_count(Runtime *runtime, ApproachCount count) {
    take_count(runtime, &count, 0);
    bus_send(runtime, EVERY_SERVER, NOTE_OF(ApproachCount, &count));
}

// Afterwards its count is at least `least`.
static void renew(Runtime *runtime, ApproachKey key, int added, int least) {
    if (runtime->settings.limits_enabled) {
        const Approach *old = find(runtime, key);
        set_count(runtime, (ApproachCount){key, int_max((old ? old->count : 0) + added, least)});
    }
}

// Counts it and gives 0, or gives the time to wait.
static int charge(Runtime *runtime, ApproachKey key) {
    enum { DOUBLINGS_MAX = 10 };
    const Patience *patience = &PATIENCE[key.kind];
    const Approach *approach = runtime->settings.limits_enabled ? find(runtime, key) : NULL;
    if (approach && approach->count >= patience->free_count) {
        int doublings = int_min(approach->count - patience->free_count, DOUBLINGS_MAX);
        int64_t due_ms = approach->last_ms + int_min(patience->first_wait_ms << doublings, APPROACH_WAIT_MS_MAX);
        if (due_ms > runtime->now.monotonic_ms) {
            return (int)(due_ms - runtime->now.monotonic_ms);
        }
    }
    renew(runtime, key, 1, 0);
    approach_note_welcome(runtime, (ApproachKind)key.kind, key.to, key.from);
    return 0;
}

bool approach_try(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to) {
    return charge(runtime, (ApproachKey){kind, from, to}) == 0;
}

bool approach_check(Call *call, ApproachKind kind, const Player *to) {
    Problem why;
    problem_set(&why, "%s has not taken up your %s.", to->account.name, PATIENCE[kind].plural);
    return call_check_wait(call, charge(call->runtime, (ApproachKey){kind, call->player->account.id, to->account.id}),
                           why.text);
}

void approach_note_rebuff(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to) {
    renew(runtime, (ApproachKey){kind, from, to}, 0, PATIENCE[kind].free_count);
}

void approach_note_welcome(Runtime *runtime, ApproachKind kind, PlayerId from, PlayerId to) {
    ApproachKey key = {kind, from, to};
    if (find(runtime, key)) {
        set_count(runtime, (ApproachCount){key, 0});
    }
}
