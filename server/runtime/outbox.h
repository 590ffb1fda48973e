// One connection's outgoing bytes, each held until the batch that it could reveal is on the disk. They leave in order.
// A zeroed Outbox is empty.
//
// Messages are appended to `bytes` during a turn of the loop, and sealed at its end, when it is known which batch is
// the newest. Only two batches are ever uncommitted, the one in flight and the one gathering, so two holds are enough.
#pragma once

#include "common/base/buffer.h"

#include <stdbool.h>

typedef int64_t BatchNumber; // from 1; 0 is before any

typedef struct Hold {
    BatchNumber batch;
    size_t end;
} Hold;

typedef struct Outbox {
    Buffer bytes;
    size_t released; // the bytes before this may go
    Hold holds[2];
    int hold_count;
    bool must_wait; // something appended since the last seal could reveal a change
} Outbox;

// Seals what is new against `newest`, and releases all that waited for `committed` or earlier.
void outbox_settle(Outbox *outbox, BatchNumber newest, BatchNumber committed);

// Puts a whole message ahead of everything that is held.
void outbox_overtake(Outbox *outbox, Bytes message);

// Forgets the released bytes, once they are sent.
void outbox_drop_released(Outbox *outbox);
