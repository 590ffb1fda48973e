// The bytes that a socket has not yet taken, and the limits on them. stream.c keeps one for each stream.
#pragma once

#include "common/base/buffer.h"

#include <stdbool.h>
#include <uv.h>

enum {
    STREAM_QUEUE_BYTES_MAX = 4 * 1024 * 1024,   // a peer that leaves more than this unread is dropped
    STREAM_QUEUES_BYTES_MAX = 64 * 1024 * 1024, // past this on one thread, the peer furthest behind is dropped
    STREAM_STALL_MS = 30 * 1000,                // so is one that takes nothing from its queue for this long
};

typedef struct Backlog Backlog;

typedef struct SendQueue {
    uv_stream_t *socket;
    // Must close the queue and the socket. A write to another queue can cause it.
    void (*failed)(uv_stream_t *socket, int error);
    bool stands_alone; // it does not count towards its thread's limit
    Backlog *backlog;  // NULL while nothing waits
} SendQueue;

// Copies what cannot be sent at once. Does nothing once the socket is closing.
void send_queue_write(SendQueue *queue, Bytes bytes);

// Counts this much output that waits elsewhere towards the thread's limit, in place of what was last given.
void send_queues_reserve(size_t bytes);

// Call when closing the socket. The queue must last until the socket has closed.
void send_queue_close(SendQueue *queue);
