#include "server/runtime/hail.h"

#include "server/runtime/bus.h"
#include "server/store/fields.h"

enum { HAIL_GAP_MS = 15 }; // however many calls are waiting

typedef struct Hail {
    bool is_answer;
} Hail;

STORED(Hail)
    SPARSE(is_answer, is_answer, HOLDS_BOOL)
END_STORED

// The bus notes when each packet comes, which is all that an answer is for.
static void receive_hail(Runtime *runtime, const void *value, ServerId from) {
    if (!((const Hail *)value)->is_answer) {
        bus_send(runtime, from, NOTE_OF(Hail, &(Hail){true}));
    }
}

const Topic Hail_topic = {"hail", Hail_type, receive_hail};

bool hail_is_answered(Runtime *runtime, OtherServer *other, int64_t since_ms) {
    if (!server_is_heard(other)) {
        return false;
    }
    if (other->heard_ms < since_ms && other->hailed_ms + HAIL_GAP_MS <= runtime->now.monotonic_ms) {
        other->hailed_ms = runtime->now.monotonic_ms;
        bus_send(runtime, other->row.id, NOTE_OF(Hail, &(Hail){false}));
    }
    return other->heard_ms >= since_ms;
}
