#include "server/runtime/connections.h"

#include "common/base/memory.h"
#include "proto/rpc.h"
#include "server/runtime/commits.h"
#include "server/runtime/log.h"
#include "server/runtime/password_queue.h"
#include "server/runtime/players.h"
#include "server/runtime/sessions.h"

#include <stdlib.h>
#include <utlist.h>

Connection *connections_find(const Runtime *runtime, ConnectionId id) {
    Connection *connection = runtime->connections->by_low_bits[id % CONNECTION_SHORTCUTS];
    if (!connection || connection->id != id) {
        HASH_FIND(hh, runtime->connections->by_id, &id, sizeof id, connection);
    }
    return connection;
}

static void notify(Runtime *runtime, Connection *connection, NoticeKind kind) {
    const char *message = kind == NOTICE_STORAGE_UNAVAILABLE
                              ? "The server's disk is full, so play is paused until there is room; nothing is lost."
                              : "The server can save again.";
    Buffer frame = {0};
    rpc_write_event(&frame, EVENT_OF(server_notice, {kind, message}));
    connection_out(runtime, connection, AT_ONCE);
    outbox_overtake(&connection->outbox, buffer_bytes(&frame));
    buffer_free(&frame);
}

static bool check_address(Runtime *runtime, Connection *connection) {
    const Settings *settings = &runtime->settings;
    RUN_HOOK(runtime->features, admit, runtime, connection);
    if (settings->limits_enabled && connection->address->connections > settings->connections_per_address) {
        connection_close(runtime, connection, PARTING_SERVER_FULL, "Too many connections come from your address.");
    }
    return !connection->is_closing;
}

static void admit(Runtime *runtime, Connection *connection) {
    const Settings *settings = &runtime->settings;
    if ((int)HASH_COUNT(runtime->connections->by_id) > settings->connections_max) {
        connection_close(runtime, connection, PARTING_SERVER_FULL, "The server is full. Try again later.");
    } else if (check_address(runtime, connection)) {
        connection->login_due_ms = runtime->now.monotonic_ms + settings->login_timeout_s * INT64_C(1000);
        DL_APPEND2(runtime->connections->anonymous, connection, anonymous_prev, anonymous_next);
        if (runtime->is_stalled) {
            notify(runtime, connection, NOTICE_STORAGE_UNAVAILABLE);
        }
    }
}

void connection_forward(Runtime *runtime, Connection *connection, const char *address) {
    addresses_release(runtime->addresses, connection->address, runtime->now.monotonic_ms);
    text_copy(connection->peer.address, sizeof connection->peer.address, address);
    connection->address = addresses_hold(runtime->addresses, address);
    check_address(runtime, connection);
}

void connections_accept(Runtime *runtime, ConnectionId id, const Peer *peer) {
    Connection *connection = NEW(Connection);
    connection->id = id;
    connection->arrival = ++runtime->connections->arrivals;
    connection->peer = *peer;
    connection->allowance = runtime->settings.call_burst * INT64_C(1000);
    connection->allowance_at_ms = runtime->now.monotonic_ms;
    connection->address = addresses_hold(runtime->addresses, peer->address);
    const char *gateway = runtime->settings.gateway_user;
    connection->is_gateway = peer->kind == PEER_UNIX && gateway[0] != '\0' && text_equal(gateway, peer->unix_name);
    HASH_ADD(hh, runtime->connections->by_id, id, sizeof id, connection);
    runtime->connections->by_low_bits[id % CONNECTION_SHORTCUTS] = connection;
    if (runtime->is_stopping) {
        connection_close(runtime, connection, PARTING_STOPPING, "The server is stopping.");
    } else if (peer->kind != PEER_ADMIN) {
        admit(runtime, connection);
    }
}

void connection_end_login_wait(Runtime *runtime, Connection *connection) {
    if (connection->anonymous_prev) {
        DL_DELETE2(runtime->connections->anonymous, connection, anonymous_prev, anonymous_next);
        connection->anonymous_prev = NULL;
    }
}

static void stop_sending(Connections *connections, Connection *connection) {
    if (connections->next_out == connection) {
        connections->next_out = connection->sending_next;
    }
    if (connection->sending_prev) {
        Connection **list = connection->is_held ? &connections->held : &connections->sending;
        DL_DELETE2(*list, connection, sending_prev, sending_next);
        connection->sending_prev = NULL;
        connection->is_held = false;
    }
}

bool connection_is_leaving(const Connection *connection) {
    return connection->leaving_prev != NULL;
}

static void stop_leaving(Connections *connections, Connection *connection) {
    if (connection_is_leaving(connection)) {
        DL_DELETE2(connections->leaving, connection, leaving_prev, leaving_next);
        connection->leaving_prev = NULL;
    }
}

void answers_clear(const Runtime *runtime, Answers *answers) {
    players_free_snapshot(runtime, answers->snapshot);
    password_job_free(answers->password);
    store_job_free(answers->inquiry);
    free(answers->request);
    *answers = (Answers){0};
}

void connection_free(Runtime *runtime, Connection *connection) {
    Connections *connections = runtime->connections;
    session_end(runtime, connection);
    connection_end_login_wait(runtime, connection);
    stop_sending(connections, connection);
    stop_leaving(connections, connection);
    if (connections->last_out == connection) {
        connections->last_out = NULL;
    }
    password_job_free(password_queue_take(runtime, connection));
    addresses_release(runtime->addresses, connection->address, runtime->now.monotonic_ms);
    HASH_DEL(connections->by_id, connection);
    connections->by_low_bits[connection->id % CONNECTION_SHORTCUTS] = NULL;
    connections->empty_since_ms = runtime->now.monotonic_ms;
    answers_clear(runtime, &connection->answers);
    connections->input_bytes -= connection->input.length;
    buffer_free(&connection->input);
    buffer_free(&connection->outbox.bytes);
    free(connection);
}

Buffer *connection_out(Runtime *runtime, Connection *connection, Delivery delivery) {
    if (connection->is_held) {
        stop_sending(runtime->connections, connection);
    }
    if (!connection->sending_prev) {
        DL_APPEND2(runtime->connections->sending, connection, sending_prev, sending_next);
    }
    connection->outbox.must_wait |= delivery != AT_ONCE;
    connection->wants_write |= delivery != WITH_NEXT;
    return &connection->outbox.bytes;
}

void connection_send(Runtime *runtime, Connection *connection, const Event *event) {
    if (connection) {
        rpc_write_event(connection_out(runtime, connection, AFTER_COMMIT), event);
    }
}

static void begin_closing(Runtime *runtime, Connection *connection) {
    connection->is_closing = true;
    connection_end_login_wait(runtime, connection);
    session_end(runtime, connection);
}

void connection_leave_if_done(Runtime *runtime, Connection *connection) {
    if (connection_is_leaving(connection) && !connection->is_parked) {
        begin_closing(runtime, connection);
    }
}

void connection_end_input(Runtime *runtime, Connection *connection) {
    connection_out(runtime, connection, AT_ONCE);
    connection->leaving_due_ms = runtime->now.monotonic_ms + LEAVING_MS;
    DL_APPEND2(runtime->connections->leaving, connection, leaving_prev, leaving_next);
    connection_leave_if_done(runtime, connection);
}

void connection_close(Runtime *runtime, Connection *connection, Parting reason, const char *message) {
    if (connection->is_closing) {
        return;
    }
    if (reason != PARTING_STOPPING) {
        log_line(runtime, "closed %s: %s", connection->peer.address, message);
    }
    begin_closing(runtime, connection);
    // These tell of something stored: a newer login, or the end of one.
    bool is_stored = reason == PARTING_REPLACED || reason == PARTING_KICKED || reason == PARTING_LOGGED_OUT ||
                     (reason == PARTING_BANNED && connection->is_greeted);
    rpc_write_event(connection_out(runtime, connection, is_stored ? AFTER_COMMIT : AT_ONCE),
                    EVENT_OF(session_closed, {reason, message}));
}

int connection_charge(Runtime *runtime, Connection *connection, int cost) {
    const Settings *settings = &runtime->settings;
    if (!settings->limits_enabled) {
        return 0;
    }
    int64_t earned = (runtime->now.monotonic_ms - connection->allowance_at_ms) * settings->calls_per_second;
    int64_t most = settings->call_burst * INT64_C(1000);
    connection->allowance = connection->allowance + earned < most ? connection->allowance + earned : most;
    connection->allowance_at_ms = runtime->now.monotonic_ms;
    int64_t shortfall = cost * INT64_C(1000) - connection->allowance;
    if (shortfall > 0) {
        return (int)(shortfall / settings->calls_per_second + 1);
    }
    connection->allowance = -shortfall;
    return 0;
}

void connections_notify(Runtime *runtime, NoticeKind kind) {
    for (Connection *connection = runtime->connections->by_id; connection; connection = connection->hh.next) {
        notify(runtime, connection, kind);
    }
}

// What is still held is dropped, since it waits for a disk that may never take it.
static int64_t expire_leaving(Runtime *runtime) {
    Connections *connections = runtime->connections;
    while (connections->leaving && connections->leaving->leaving_due_ms <= runtime->now.monotonic_ms) {
        Connection *connection = connections->leaving;
        stop_leaving(connections, connection);
        connection->outbox.bytes.length = connection->outbox.released;
        connection->outbox = (Outbox){.bytes = connection->outbox.bytes, .released = connection->outbox.released};
        connection->is_closing = false; // so that it is told why
        connection_close(runtime, connection, PARTING_TOO_SLOW, "Your last calls could not be answered in time.");
    }
    return connections->leaving ? connections->leaving->leaving_due_ms : NEVER;
}

static int64_t expire_anonymous(Runtime *runtime) {
    Connections *connections = runtime->connections;
    if (!runtime->settings.limits_enabled) {
        return NEVER;
    }
    while (connections->anonymous && connections->anonymous->login_due_ms <= runtime->now.monotonic_ms) {
        connection_close(runtime, connections->anonymous, PARTING_TOO_SLOW, "Logging in took too long.");
    }
    return connections->anonymous ? connections->anonymous->login_due_ms : NEVER;
}

int64_t connections_expire(Runtime *runtime) {
    int64_t deadline_ms = expire_leaving(runtime);
    return earlier(deadline_ms, expire_anonymous(runtime));
}

void connections_release(Runtime *runtime) {
    Connections *connections = runtime->connections;
    if (connections->held_since != runtime->commits->committed) {
        for (Connection *connection = connections->held; connection; connection = connection->sending_next) {
            connection->is_held = false;
        }
        DL_CONCAT2(connections->sending, connections->held, sending_prev, sending_next);
        connections->held = NULL;
    }
    connections->held_since = runtime->commits->committed;
    for (Connection *connection = connections->sending; connection; connection = connection->sending_next) {
        if (connection->outbox.bytes.length > OUTBOX_BYTES_MAX) {
            connection_close(runtime, connection, PARTING_TOO_SLOW, "Too much was waiting to be sent to you.");
        }
    }
    BatchNumber newest = commits_newest(runtime->commits);
    for (Connection *connection = connections->sending; connection; connection = connection->sending_next) {
        outbox_settle(&connection->outbox, newest, runtime->commits->committed);
    }
    connections->next_out = connections->sending;
}

static bool is_final(const Connection *connection) {
    return connection->is_closing && connection->outbox.released == connection->outbox.bytes.length;
}

static bool has_write(const Connection *connection) {
    return is_final(connection) || (connection->wants_write && connection->outbox.released > 0);
}

// One that still holds bytes is set aside until the next commit, so that a crowd of them is not walked at every turn.
static void finish_sending(Runtime *runtime, Connection *connection) {
    const Outbox *outbox = &connection->outbox;
    connection->wants_write &= outbox->bytes.length > 0;
    size_t sealed = outbox->hold_count > 0 ? outbox->holds[outbox->hold_count - 1].end : outbox->released;
    if (outbox->bytes.length > sealed) {
        return; // more came since the release, so it stays for the next
    }
    stop_sending(runtime->connections, connection);
    if (outbox->hold_count > 0) {
        connection->is_held = true;
        DL_APPEND2(runtime->connections->held, connection, sending_prev, sending_next);
    }
}

bool connections_take_output(Runtime *runtime, Output *output) {
    Connections *connections = runtime->connections;
    if (connections->last_out && is_final(connections->last_out)) {
        connection_free(runtime, connections->last_out);
    } else if (connections->last_out) {
        outbox_drop_released(&connections->last_out->outbox);
        finish_sending(runtime, connections->last_out);
    }
    while (connections->next_out && !has_write(connections->next_out)) {
        Connection *waiting = connections->next_out;
        connections->next_out = waiting->sending_next;
        finish_sending(runtime, waiting);
    }
    Connection *connection = connections->next_out;
    connections->last_out = connection;
    connections->next_out = connection ? connection->sending_next : NULL;
    if (connection) {
        *output = (Output){
            connection->id, {connection->outbox.bytes.data, connection->outbox.released}, is_final(connection)};
    }
    return connection != NULL;
}
