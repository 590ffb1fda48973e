#include "server/runtime/connections.h"

#include "common/base/memory.h"
#include "proto/rpc.h"
#include "server/runtime/allowances.h"
#include "server/runtime/line.h"
#include "server/runtime/log.h"
#include "server/runtime/password_queue.h"
#include "server/runtime/players.h"
#include "server/runtime/sessions.h"

#include <stdlib.h>
#include <utlist.h>

Connection *connections_find(const Runtime *runtime, ConnectionId id) {
    Connection *connection = runtime->connections->by_low_bits[id % CONNECTION_CACHE_SLOTS];
    if (!connection || connection->id != id) {
        HASH_FIND(hh, runtime->connections->by_id, &id, sizeof id, connection);
    }
    return connection;
}

int connections_count(const Runtime *runtime) {
    return (int)HASH_COUNT(runtime->connections->by_id);
}

Connection *connections_first(const Runtime *runtime) {
    return runtime->connections->by_id;
}

static bool check_address(Runtime *runtime, Connection *connection) {
    const Settings *settings = &runtime->settings;
    RUN_HOOK(runtime->features, admit, runtime, connection);
    if (settings->limits_enabled && connection->address->connections > settings->connections_per_address) {
        connection_close(runtime, connection, CLOSE_SERVER_FULL, "Too many connections come from your address.");
    }
    return !connection->is_closing;
}

static void admit(Runtime *runtime, Connection *connection) {
    const Settings *settings = &runtime->settings;
    if (connections_count(runtime) > settings->connections_max) {
        connection_close(runtime, connection, CLOSE_SERVER_FULL, "The server is full. Try again later.");
    } else if (check_address(runtime, connection)) {
        connection->login_due_ms = runtime->now.monotonic_ms + settings->login_timeout_s * INT64_C(1000);
        DL_APPEND2(runtime->connections->anonymous, connection, anonymous_prev, anonymous_next);
        if (runtime->is_disk_full) {
            connection_notify(runtime, connection, NOTICE_STORAGE_UNAVAILABLE);
        }
    }
}

static void leave_address(Runtime *runtime, Connection *connection) {
    line_leave(runtime->line, connection);
    allowances_refill_address(runtime, connection->address);
    addresses_release(runtime->addresses, connection->address, runtime->now.monotonic_ms);
}

void connection_forward(Runtime *runtime, Connection *connection, const char *address) {
    leave_address(runtime, connection);
    connection->is_forwarded = true;
    text_copy(connection->peer.address, sizeof connection->peer.address, address);
    connection->address = addresses_hold(runtime->addresses, address);
    check_address(runtime, connection);
}

void connections_accept(Runtime *runtime, ConnectionId id, const Peer *peer) {
    Connection *connection = NEW(Connection);
    connection->id = id;
    connection->arrival = ++runtime->connections->arrivals;
    connection->peer = *peer;
    connection->address = addresses_hold(runtime->addresses, peer->address);
    const char *gateway = runtime->settings.gateway_user;
    connection->is_gateway = peer->kind == PEER_UNIX && gateway[0] != '\0' && text_equal(gateway, peer->unix_name);
    HASH_ADD(hh, runtime->connections->by_id, id, sizeof id, connection);
    runtime->connections->by_low_bits[id % CONNECTION_CACHE_SLOTS] = connection;
    if (runtime->is_stopping) {
        connection_close(runtime, connection, CLOSE_STOPPING, "The server is stopping.");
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

bool connection_is_half_closed(const Connection *connection) {
    return connection->half_closed_prev != NULL;
}

static void unlist_half_closed(Connections *connections, Connection *connection) {
    if (connection_is_half_closed(connection)) {
        DL_DELETE2(connections->half_closed, connection, half_closed_prev, half_closed_next);
        connection->half_closed_prev = NULL;
    }
}

Detour *answers_detour(const Runtime *runtime, Answers *answers) {
    if (!answers->detour) {
        answers->detour = NEW(Detour);
        answers->detour->since_ms = runtime->now.monotonic_ms;
    }
    return answers->detour;
}

static void end_detour(Runtime *runtime, Detour *detour) {
    for (int i = 0; i < detour->claim_count; i++) {
        claims_release(runtime, detour->claims[i]);
    }
    buffer_free(&detour->reply);
    free(detour);
}

void answers_clear(Runtime *runtime, Answers *answers) {
    if (answers->detour) {
        end_detour(runtime, answers->detour);
    }
    players_free_snapshot(runtime, answers->snapshot);
    password_job_free(answers->password);
    store_job_free(answers->account);
    store_job_free(answers->inquiry);
    free(answers->request);
    *answers = (Answers){0};
}

static void end_session(Runtime *runtime, Connection *connection) {
    if (connection->is_parked && connection->answers.paid < ABANDONED_COST) {
        allowances_charge(runtime, connection, ABANDONED_COST - connection->answers.paid);
    }
    session_end(runtime, connection);
}

void connection_free(Runtime *runtime, Connection *connection) {
    Connections *connections = runtime->connections;
    end_session(runtime, connection);
    connection_end_login_wait(runtime, connection);
    sending_forget(runtime->sending, connection);
    unlist_half_closed(connections, connection);
    password_job_free(password_queue_take(runtime, connection));
    leave_address(runtime, connection);
    HASH_DEL(connections->by_id, connection);
    connections->by_low_bits[connection->id % CONNECTION_CACHE_SLOTS] = NULL;
    connections->empty_since_ms = runtime->now.monotonic_ms;
    answers_clear(runtime, &connection->answers);
    connections->input_bytes -= connection->input.length;
    connections->held_bytes -= connection->held_bytes;
    buffer_free(&connection->input);
    buffer_free(&connection->outbox.bytes);
    free(connection);
}

static void begin_closing(Runtime *runtime, Connection *connection) {
    connection->is_closing = true;
    connection_end_login_wait(runtime, connection);
    end_session(runtime, connection);
}

bool connection_has_calls_waiting(const Connection *connection) {
    return connection->is_parked || connection->is_stalled || line_has(connection);
}

static size_t held_bytes(const Connection *connection) {
    return connection->outbox.bytes.length - connection->outbox.released;
}

bool connection_must_stall(const Runtime *runtime, const Connection *connection) {
    return held_bytes(connection) > (runtime->connections->held_bytes > HELD_STALL_BYTES ? 0 : OUTBOX_STALL_BYTES);
}

static void count_held(Connections *connections, Connection *connection) {
    connections->held_bytes = connections->held_bytes - connection->held_bytes + held_bytes(connection);
    connection->held_bytes = held_bytes(connection);
}

void connection_close_if_answered(Runtime *runtime, Connection *connection) {
    if (connection_is_half_closed(connection) && !connection_has_calls_waiting(connection)) {
        begin_closing(runtime, connection);
    }
}

void connection_end_input(Runtime *runtime, Connection *connection) {
    connection_out(runtime, connection, AT_ONCE);
    connection->answers_due_ms = runtime->now.monotonic_ms + HALF_CLOSED_MS;
    DL_APPEND2(runtime->connections->half_closed, connection, half_closed_prev, half_closed_next);
    connection_close_if_answered(runtime, connection);
}

void connection_close(Runtime *runtime, Connection *connection, CloseReason reason, const char *message) {
    if (connection->is_closing) {
        return;
    }
    if (reason != CLOSE_STOPPING) {
        log_line(runtime, "closed %s: %s", connection->peer.address, message);
    }
    begin_closing(runtime, connection);
    // These reasons reveal a stored change, such as a newer login, so they wait for its commit.
    bool is_stored = reason == CLOSE_REPLACED || reason == CLOSE_KICKED || reason == CLOSE_LOGGED_OUT ||
                     (reason == CLOSE_BANNED && connection->is_greeted);
    rpc_write_event(connection_out(runtime, connection, is_stored ? AFTER_COMMIT : AT_ONCE),
                    EVENT_OF(session_closed, {.reason = reason, .message = message}));
}

void connection_send_on(Runtime *runtime, Connection *connection, const char *address) {
    Farewell moved = {CLOSE_MOVED, "You go on at another server of this world. Resume there.", address};
    Farewell stranded = {CLOSE_STOPPING, "The server that you were going to has gone. Resume on any other.", NULL};
    begin_closing(runtime, connection);
    connection_send(runtime, connection,
                    &(Event){EVENT_session_closed, {.session_closed = address ? moved : stranded}});
}

void connections_notify(Runtime *runtime, NoticeKind kind) {
    for (Connection *connection = connections_first(runtime); connection; connection = connections_next(connection)) {
        if (!connection->is_relayed) { // whatever is written to one is taken for its reply
            connection_notify(runtime, connection, kind);
        }
    }
}

// What is still held is dropped, since it waits for a disk that may never take it.
static void close_without_held(Runtime *runtime, Connection *connection, const char *message) {
    Outbox kept = {.released = connection->outbox.released};
    buffer_append(&kept.bytes, (Bytes){connection->outbox.bytes.data, kept.released});
    buffer_free(&connection->outbox.bytes);
    connection->outbox = kept;
    count_held(runtime->connections, connection);
    connection->is_closing = false; // so that it is told why
    connection_close(runtime, connection, CLOSE_TOO_SLOW, message);
}

static int64_t expire_half_closed(Runtime *runtime) {
    Connections *connections = runtime->connections;
    while (connections->half_closed && connections->half_closed->answers_due_ms <= runtime->now.monotonic_ms) {
        Connection *connection = connections->half_closed;
        unlist_half_closed(connections, connection);
        close_without_held(runtime, connection, "Your last calls could not be answered in time.");
    }
    return connections->half_closed ? connections->half_closed->answers_due_ms : NEVER;
}

static int64_t expire_anonymous(Runtime *runtime) {
    Connections *connections = runtime->connections;
    if (!runtime->settings.limits_enabled) {
        return NEVER;
    }
    while (connections->anonymous && connections->anonymous->login_due_ms <= runtime->now.monotonic_ms) {
        connection_close(runtime, connections->anonymous, CLOSE_TOO_SLOW, "Logging in took too long.");
    }
    return connections->anonymous ? connections->anonymous->login_due_ms : NEVER;
}

int64_t connections_expire(Runtime *runtime) {
    int64_t deadline_ms = expire_half_closed(runtime);
    return earlier(deadline_ms, expire_anonymous(runtime));
}

static Connection *holder_of_most(const Runtime *runtime) {
    Connection *most = connections_first(runtime);
    for (Connection *connection = most; connection; connection = connections_next(connection)) {
        most = connection->held_bytes > most->held_bytes ? connection : most;
    }
    return most;
}

void connections_release(Runtime *runtime) {
    static const char TOO_MUCH[] = "Too much was waiting to be sent to you.";
    while (runtime->connections->held_bytes > HELD_BYTES_MAX) {
        close_without_held(runtime, holder_of_most(runtime), TOO_MUCH);
    }
    for (Connection *connection = runtime->sending->changed; connection; connection = connection->sending_next) {
        if (connection->outbox.bytes.length > OUTBOX_BYTES_MAX) {
            connection_close(runtime, connection, CLOSE_TOO_SLOW, TOO_MUCH);
        }
    }
    sending_release(runtime);
    for (Connection *connection = runtime->sending->changed; connection; connection = connection->sending_next) {
        count_held(runtime->connections, connection);
        if (connection->is_stalled && !connection_must_stall(runtime, connection)) {
            connection->is_stalled = false;
            line_join(runtime->line, connection);
        }
    }
}

bool connections_take_output(Runtime *runtime, Output *output) {
    Connection *finished = sending_find_finished(runtime->sending);
    if (finished) {
        connection_free(runtime, finished);
    }
    return sending_take_output(runtime, output);
}
