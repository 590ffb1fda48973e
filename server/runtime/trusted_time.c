#include "server/runtime/trusted_time.h"

#include "common/base/memory.h"
#include "server/store/fields.h"

#include <stdlib.h>

enum { SAVE_GAP_S = 600, DOUBT_SAVE_GAP_MS = 60 * 1000 };

// A start is when a clock is likeliest to be wrong, so some of the wait is always left for after it.
enum { CARRIED_MS_MAX = TRUSTED_AFTER_MS - 5 * 60 * 1000 };

typedef struct StoredTime {
    int64_t id; // always 0
    int64_t trusted_s;
    int64_t doubted_ms; // how long the server has run, in all, since it last believed the wall clock
} StoredTime;

STORED(StoredTime)
    KEPT(id, id, HOLDS_LONG)
    KEPT(trusted_s, trusted_s, HOLDS_LONG)
    KEPT(doubted_ms, doubted_ms, HOLDS_LONG)
END_STORED

static const RecordType StoredTime_record = {"site", StoredTime_type, .is_part = true};

typedef struct TrustedTime {
    Now agreed;               // the last moment at which the wall clock was believed
    int64_t doubted_since_ms; // NEVER while the wall clock is believed
    StoredTime stored;
} TrustedTime;

void trusted_time_start(Runtime *runtime, StoreReader *reader) {
    static const RecordQuery query = {&StoredTime_record, "id = 0 AND trusted_s != 0", NULL};
    const StoredTime *stored = reader_one(reader, &query, (Bindings){0});
    TrustedTime *trusted = runtime->trusted_time = NEW(TrustedTime);
    *trusted = (TrustedTime){.agreed = runtime->now, .doubted_since_ms = NEVER};
    if (stored) {
        trusted->stored = *stored;
        trusted->agreed.wall_s = stored->trusted_s;
        trusted->doubted_since_ms = runtime->now.monotonic_ms - earlier(stored->doubted_ms, CARRIED_MS_MAX);
    }
    trusted_time_advance(runtime);
}

void trusted_time_advance(Runtime *runtime) {
    TrustedTime *trusted = runtime->trusted_time;
    Now now = runtime->now;
    int64_t expected_s = trusted->agreed.wall_s + (now.monotonic_ms - trusted->agreed.monotonic_ms) / 1000;
    if (now.wall_s <= expected_s + TRUSTED_LEAP_S || now.monotonic_ms - TRUSTED_AFTER_MS >= trusted->doubted_since_ms) {
        runtime->trusted_s = now.wall_s;
        trusted->agreed = now;
        trusted->doubted_since_ms = NEVER;
    } else {
        runtime->trusted_s = expected_s;
        trusted->doubted_since_ms = earlier(trusted->doubted_since_ms, now.monotonic_ms);
    }
}

void trusted_time_save(Runtime *runtime, StoreJob *batch) {
    StoredTime *stored = &runtime->trusted_time->stored;
    int64_t since_ms = runtime->trusted_time->doubted_since_ms;
    int64_t doubted_ms = since_ms == NEVER ? 0 : runtime->now.monotonic_ms - since_ms;
    if (llabs(runtime->trusted_s - stored->trusted_s) >= SAVE_GAP_S ||
        llabs(doubted_ms - stored->doubted_ms) >= DOUBT_SAVE_GAP_MS) {
        stored->trusted_s = runtime->trusted_s;
        stored->doubted_ms = doubted_ms;
        batch_put(batch, RECORD_OF(StoredTime, stored));
    }
}
