#include "server/runtime/trusted_time.h"

#include "common/base/memory.h"
#include "server/store/fields.h"

#include <stdlib.h>

enum { SAVE_GAP_S = 600 };

typedef struct StoredTime {
    int64_t id; // always 0
    int64_t trusted_s;
} StoredTime;

STORED(StoredTime)
    KEPT(id, id, HOLDS_LONG)
    KEPT(trusted_s, trusted_s, HOLDS_LONG)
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
    if (llabs(runtime->trusted_s - stored->trusted_s) >= SAVE_GAP_S) {
        stored->trusted_s = runtime->trusted_s;
        batch_put(batch, RECORD_OF(StoredTime, stored));
    }
}
