#include "proto/net/send_queue.h"

#include "common/base/memory.h"

#include <string.h>
#include <sys/queue.h>

enum { STALL_CHECK_MS = 1000 };

struct Backlog {
    uv_timer_t stall_check;
    SendQueue *queue;
    size_t held;       // memory in unfinished writes
    size_t unsent;     // what would be in libuv's queue if the peer had taken nothing since the last check
    uint64_t moved_ms; // when the peer was last seen to take something
    LIST_ENTRY(Backlog) link;
};

typedef struct QueuedWrite {
    uv_write_t request;
    size_t size;
    char bytes[];
} QueuedWrite;

static _Thread_local LIST_HEAD(Backlogs, Backlog) backlogs;
static _Thread_local size_t held_by_all;
static _Thread_local size_t reserved;

static void fail(SendQueue *queue, int error) {
    queue->failed(queue->socket, error);
}

static void check_for_stall(uv_timer_t *timer) {
    Backlog *backlog = timer->data;
    size_t unsent = uv_stream_get_write_queue_size(backlog->queue->socket);
    if (unsent < backlog->unsent) {
        backlog->unsent = unsent;
        backlog->moved_ms = uv_now(timer->loop);
    } else if (uv_now(timer->loop) - backlog->moved_ms >= STREAM_STALL_MS) {
        fail(backlog->queue, UV_ETIMEDOUT);
    }
}

static Backlog *backlog_of(SendQueue *queue) {
    if (!queue->backlog) {
        Backlog *backlog = queue->backlog = NEW(Backlog);
        backlog->queue = queue;
        backlog->moved_ms = uv_now(queue->socket->loop);
        uv_timer_init(queue->socket->loop, &backlog->stall_check);
        backlog->stall_check.data = backlog;
        uv_timer_start(&backlog->stall_check, check_for_stall, STALL_CHECK_MS, STALL_CHECK_MS);
        if (!queue->stands_alone) {
            LIST_INSERT_HEAD(&backlogs, backlog, link);
        }
    }
    return queue->backlog;
}

static void free_backlog(uv_handle_t *timer) {
    free(timer->data);
}

void send_queue_close(SendQueue *queue) {
    Backlog *backlog = queue->backlog;
    if (backlog) {
        if (!queue->stands_alone) {
            held_by_all -= backlog->held;
            LIST_REMOVE(backlog, link);
        }
        uv_close((uv_handle_t *)&backlog->stall_check, free_backlog);
        queue->backlog = NULL;
    }
}

static void on_written(uv_write_t *request, int error) {
    SendQueue *queue = request->data;
    size_t size = ((QueuedWrite *)request)->size;
    free(request);
    if (error != 0) {
        fail(queue, error);
    } else if (queue->backlog) {
        held_by_all -= queue->stands_alone ? 0 : size;
        queue->backlog->held -= size;
        if (queue->backlog->held == 0) {
            send_queue_close(queue);
        }
    }
}

// Dropping the writer instead would let a few who never read cut off everyone else.
static void drop_furthest_behind(void) {
    Backlog *furthest = LIST_FIRST(&backlogs);
    for (Backlog *backlog = furthest; backlog; backlog = LIST_NEXT(backlog, link)) {
        furthest = backlog->held > furthest->held ? backlog : furthest;
    }
    if (furthest) {
        fail(furthest->queue, UV_ENOBUFS);
    }
}

static void keep_within_limit(void) {
    while (held_by_all > 0 && held_by_all + reserved > STREAM_QUEUES_BYTES_MAX) {
        drop_furthest_behind();
    }
}

static int hold(SendQueue *queue, Bytes bytes) {
    if (uv_stream_get_write_queue_size(queue->socket) + bytes.length > STREAM_QUEUE_BYTES_MAX) {
        return UV_ENOBUFS;
    }
    QueuedWrite *write = memory_resize(NULL, 1, sizeof *write + bytes.length);
    write->request.data = queue;
    write->size = sizeof *write + bytes.length;
    memcpy(write->bytes, bytes.data, bytes.length);
    uv_buf_t buffer = uv_buf_init(write->bytes, (unsigned)bytes.length);
    int error = uv_write(&write->request, queue->socket, &buffer, 1, on_written);
    if (error != 0) {
        free(write);
        return error;
    }
    Backlog *backlog = backlog_of(queue);
    backlog->unsent += bytes.length;
    backlog->held += write->size;
    held_by_all += queue->stands_alone ? 0 : write->size;
    keep_within_limit();
    return 0;
}

void send_queues_reserve(size_t bytes) {
    reserved = bytes;
    keep_within_limit();
}

void send_queue_write(SendQueue *queue, Bytes bytes) {
    if (bytes.length == 0 || uv_is_closing((uv_handle_t *)queue->socket)) {
        return;
    }
    uv_buf_t buffer = uv_buf_init((char *)bytes.data, (unsigned)bytes.length);
    int written = uv_try_write(queue->socket, &buffer, 1);
    written = written == UV_EAGAIN ? 0 : written;
    if (written >= 0 && (size_t)written < bytes.length) {
        written = hold(queue, bytes_after(bytes, (size_t)written));
    }
    if (written < 0) {
        fail(queue, written);
    }
}
