#include "server/runtime/outbox.h"

#include <assert.h>
#include <string.h>

void outbox_settle(Outbox *outbox, BatchNumber newest, BatchNumber committed) {
    while (outbox->hold_count > 0 && outbox->holds[0].batch <= committed) {
        outbox->released = outbox->holds[0].end;
        outbox->holds[0] = outbox->holds[1];
        outbox->hold_count--;
    }
    Hold *last = outbox->hold_count > 0 ? &outbox->holds[outbox->hold_count - 1] : NULL;
    if (outbox->must_wait && newest > (last ? last->batch : committed)) {
        assert(outbox->hold_count < 2);
        outbox->holds[outbox->hold_count++] = (Hold){newest, outbox->bytes.length};
    } else if (last) {
        last->end = outbox->bytes.length;
    } else {
        outbox->released = outbox->bytes.length;
    }
    outbox->must_wait = false;
}

void outbox_overtake(Outbox *outbox, Bytes message) {
    size_t held = outbox->bytes.length - outbox->released;
    buffer_append(&outbox->bytes, message);
    uint8_t *front = outbox->bytes.data + outbox->released;
    memmove(front + message.length, front, held);
    memcpy(front, message.data, message.length);
    outbox->released += message.length;
    for (int i = 0; i < outbox->hold_count; i++) {
        outbox->holds[i].end += message.length;
    }
}

void outbox_drop_released(Outbox *outbox) {
    buffer_consume(&outbox->bytes, outbox->released);
    for (int i = 0; i < outbox->hold_count; i++) {
        outbox->holds[i].end -= outbox->released;
    }
    outbox->released = 0;
}
