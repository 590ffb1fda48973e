#include "proto/net/outbox.h"

#include "common/base/memory.h"

#include <string.h>
#include <sys/queue.h>

enum { STALL_CHECK_MS = 1000 };

struct Backlog {
    uv_timer_t stall_check;
    Outbox *outbox;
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

static void fail(Outbox *outbox, int error) {
    outbox->failed(outbox->socket, error);
}

static void check_for_stall(uv_timer_t *timer) {
    Backlog *backlog = timer->data;
    size_t unsent = uv_stream_get_write_queue_size(backlog->outbox->socket);
    if (unsent < backlog->unsent) {
        backlog->unsent = unsent;
        backlog->moved_ms = uv_now(timer->loop);
    } else if (uv_now(timer->loop) - backlog->moved_ms >= STREAM_STALL_MS) {
        fail(backlog->outbox, UV_ETIMEDOUT);
    }
}

static Backlog *backlog_of(Outbox *outbox) {
    if (!outbox->backlog) {
        Backlog *backlog = outbox->backlog = NEW(Backlog);
        backlog->outbox = outbox;
        backlog->moved_ms = uv_now(outbox->socket->loop);
        uv_timer_init(outbox->socket->loop, &backlog->stall_check);
        backlog->stall_check.data = backlog;
        uv_timer_start(&backlog->stall_check, check_for_stall, STALL_CHECK_MS, STALL_CHECK_MS);
        LIST_INSERT_HEAD(&backlogs, backlog, link);
    }
    return outbox->backlog;
}

static void free_backlog(uv_handle_t *timer) {
    free(timer->data);
}

void outbox_close(Outbox *outbox) {
    Backlog *backlog = outbox->backlog;
    if (backlog) {
        held_by_all -= backlog->held;
        LIST_REMOVE(backlog, link);
        uv_close((uv_handle_t *)&backlog->stall_check, free_backlog);
        outbox->backlog = NULL;
    }
}

static void on_written(uv_write_t *request, int error) {
    Outbox *outbox = request->data;
    size_t size = ((QueuedWrite *)request)->size;
    free(request);
    if (error != 0) {
        fail(outbox, error);
    } else if (outbox->backlog) {
        held_by_all -= size;
        outbox->backlog->held -= size;
        if (outbox->backlog->held == 0) {
            outbox_close(outbox);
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
        fail(furthest->outbox, UV_ENOBUFS);
    }
}

static int queue(Outbox *outbox, Bytes bytes) {
    if (uv_stream_get_write_queue_size(outbox->socket) + bytes.length > STREAM_QUEUE_BYTES_MAX) {
        return UV_ENOBUFS;
    }
    QueuedWrite *write = memory_resize(NULL, 1, sizeof *write + bytes.length);
    write->request.data = outbox;
    write->size = sizeof *write + bytes.length;
    memcpy(write->bytes, bytes.data, bytes.length);
    uv_buf_t buffer = uv_buf_init(write->bytes, (unsigned)bytes.length);
    int error = uv_write(&write->request, outbox->socket, &buffer, 1, on_written);
    if (error != 0) {
        free(write);
        return error;
    }
    Backlog *backlog = backlog_of(outbox);
    backlog->unsent += bytes.length;
    backlog->held += write->size;
    held_by_all += write->size;
    while (held_by_all > STREAM_QUEUES_BYTES_MAX) {
        drop_furthest_behind();
    }
    return 0;
}

void outbox_write(Outbox *outbox, Bytes bytes) {
    if (bytes.length == 0 || uv_is_closing((uv_handle_t *)outbox->socket)) {
        return;
    }
    uv_buf_t buffer = uv_buf_init((char *)bytes.data, (unsigned)bytes.length);
    int written = uv_try_write(outbox->socket, &buffer, 1);
    written = written == UV_EAGAIN ? 0 : written;
    if (written >= 0 && (size_t)written < bytes.length) {
        written = queue(outbox, bytes_after(bytes, (size_t)written));
    }
    if (written < 0) {
        fail(outbox, written);
    }
}
