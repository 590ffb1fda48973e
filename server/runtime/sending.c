#include "server/runtime/sending.h"

#include "proto/rpc.h"
#include "server/runtime/commits.h"

#include <utlist.h>

static void unlist(Sending *sending, Connection *connection) {
    if (sending->next_out == connection) {
        sending->next_out = connection->sending_next;
    }
    if (connection->sending_prev) {
        Connection **list = connection->is_held ? &sending->held : &sending->changed;
        DL_DELETE2(*list, connection, sending_prev, sending_next);
        connection->sending_prev = NULL;
        connection->is_held = false;
    }
}

Buffer *connection_out(Runtime *runtime, Connection *connection, Delivery delivery) {
    if (connection->is_held) {
        unlist(runtime->sending, connection);
    }
    if (!connection->sending_prev) {
        DL_APPEND2(runtime->sending->changed, connection, sending_prev, sending_next);
    }
    work_count(WORK_OF_MESSAGE, 1);
    connection->outbox.must_wait |= delivery != AT_ONCE;
    connection->wants_write |= delivery != WITH_NEXT;
    return &connection->outbox.bytes;
}

void connection_send(Runtime *runtime, Connection *connection, const Event *event) {
    if (connection) {
        size_t before = connection->outbox.bytes.length;
        rpc_write_event(connection_out(runtime, connection, AFTER_COMMIT), event);
        work_count(WORK_OF_BYTE_SENT, (int64_t)(connection->outbox.bytes.length - before));
    }
}

void connection_notify(Runtime *runtime, Connection *connection, NoticeKind kind) {
    const char *pause =
        runtime->is_store_away
            ? "The server's database is not answering, so play is paused until it does; nothing is lost."
            : "The server's disk is full, so play is paused until there is room; nothing is lost.";
    const char *message = kind == NOTICE_STORAGE_UNAVAILABLE ? pause : "The server can save again.";
    Buffer frame = {0};
    rpc_write_event(&frame, EVENT_OF(server_notice, {.kind = kind, .message = message}));
    connection_out(runtime, connection, AT_ONCE);
    outbox_overtake(&connection->outbox, buffer_bytes(&frame));
    buffer_free(&frame);
}

static bool is_final(const Connection *connection) {
    return connection->is_closing && connection->outbox.released == connection->outbox.bytes.length;
}

static bool has_write(const Connection *connection) {
    return is_final(connection) || (connection->wants_write && connection->outbox.released > 0);
}

// One that still holds bytes moves to the held list until the next commit, so a crowd is not walked at every turn.
static void finish_sending(Runtime *runtime, Connection *connection) {
    const Outbox *outbox = &connection->outbox;
    connection->wants_write &= outbox->bytes.length > 0;
    size_t sealed = outbox->hold_count > 0 ? outbox->holds[outbox->hold_count - 1].end : outbox->released;
    if (outbox->bytes.length > sealed) {
        return; // more came since the release, so it stays for the next
    }
    unlist(runtime->sending, connection);
    if (outbox->hold_count > 0) {
        connection->is_held = true;
        DL_APPEND2(runtime->sending->held, connection, sending_prev, sending_next);
    }
}

void sending_forget(Sending *sending, Connection *connection) {
    unlist(sending, connection);
    if (sending->last_out == connection) {
        sending->last_out = NULL;
    }
}

void sending_release(Runtime *runtime) {
    Sending *sending = runtime->sending;
    BatchNumber committed = runtime->commits->committed;
    if (sending->held_since != committed) {
        for (Connection *connection = sending->held; connection; connection = connection->sending_next) {
            connection->is_held = false;
        }
        DL_CONCAT2(sending->changed, sending->held, sending_prev, sending_next);
        sending->held = NULL;
    }
    sending->held_since = committed;
    BatchNumber newest = commits_newest(runtime->commits);
    for (Connection *connection = sending->changed; connection; connection = connection->sending_next) {
        outbox_settle(&connection->outbox, newest, committed);
    }
    sending->next_out = sending->changed;
}

Connection *sending_find_finished(const Sending *sending) {
    return sending->last_out && is_final(sending->last_out) ? sending->last_out : NULL;
}

bool sending_take_output(Runtime *runtime, Output *output) {
    Sending *sending = runtime->sending;
    if (sending->last_out) {
        outbox_drop_released(&sending->last_out->outbox);
        finish_sending(runtime, sending->last_out);
    }
    while (sending->next_out && !has_write(sending->next_out)) {
        Connection *waiting = sending->next_out;
        sending->next_out = waiting->sending_next;
        finish_sending(runtime, waiting);
    }
    Connection *connection = sending->next_out;
    sending->last_out = connection;
    sending->next_out = connection ? connection->sending_next : NULL;
    if (connection) {
        *output = (Output){
            connection->id, {connection->outbox.bytes.data, connection->outbox.released}, is_final(connection)};
    }
    return connection != NULL;
}
