// Where input lies while it is handled. Each read is handled before the next begins, so a thread's streams share these.
#pragma once

#include <stdint.h>

typedef struct ReadBuffers {
    char socket[64 * 1024];    // as it was read
    uint8_t record[16 * 1024]; // the plain text of one TLS record
} ReadBuffers;

// The calling thread's, which last as long as it does. They are made at the first call, because a thread-local array
// would take resident memory in every thread, and most never read.
ReadBuffers *read_buffers(void);
