#include "proto/net/turns.h"

#include "common/base/memory.h"

enum { NS_PER_MS = 1000 * 1000 };

static _Thread_local TAILQ_HEAD(Line, Turn) line;
static _Thread_local uv_timer_t *slice_timer; // only while somebody waits, so that it never keeps a loop open

static void serve_slice(uv_timer_t *timer) {
    uint64_t until_ns = uv_hrtime() + (uint64_t)TURNS_SLICE_MS * NS_PER_MS;
    while (slice_timer == timer && uv_hrtime() < until_ns) {
        Turn turn = *TAILQ_FIRST(&line);
        turn_cancel(TAILQ_FIRST(&line));
        turn.work(turn.subject);
    }
}

void turn_await(Turn *turn, uv_loop_t *loop, void (*work)(void *subject), void *subject) {
    if (!slice_timer) {
        TAILQ_INIT(&line);
        slice_timer = NEW(uv_timer_t);
        uv_timer_init(loop, slice_timer);
        uv_timer_start(slice_timer, serve_slice, 0, 1);
    }
    *turn = (Turn){.work = work, .subject = subject};
    TAILQ_INSERT_TAIL(&line, turn, link);
}

static void free_timer(uv_handle_t *timer) {
    free(timer);
}

void turn_cancel(Turn *turn) {
    if (!turn->work) {
        return;
    }
    turn->work = NULL;
    TAILQ_REMOVE(&line, turn, link);
    if (TAILQ_EMPTY(&line)) {
        uv_close((uv_handle_t *)slice_timer, free_timer);
        slice_timer = NULL;
    }
}
