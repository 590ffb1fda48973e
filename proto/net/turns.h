// A queue for work that strangers can ask for and that is slow in bulk: a server's handshakes. The loop does a little
// at a time, in order, and serves everyone else in between. A thread has one queue, so only one of its loops may use
// it.
#pragma once

#include <sys/queue.h>
#include <uv.h>

enum { TURNS_SLICE_MS = 2 };

// Zeroed, it is not in the queue. It must not move while it is.
typedef struct Turn {
    void (*work)(void *subject); // NULL unless in the queue
    void *subject;
    TAILQ_ENTRY(Turn) link;
} Turn;

void turn_await(Turn *turn, uv_loop_t *loop, void (*work)(void *subject), void *subject);
void turn_cancel(Turn *turn);
