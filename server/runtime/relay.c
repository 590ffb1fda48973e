#include "server/runtime/relay.h"

#include "common/base/memory.h"
#include "proto/rpc.h"
#include "server/runtime/bus.h"
#include "server/runtime/connections.h"
#include "server/runtime/dispatch.h"
#include "server/store/fields.h"

#include <utlist.h>

typedef struct RelayedCall {
    int64_t connection; // at the sender; 0 if no reply is wanted
    int64_t unix_user;  // of the host, for the audit log
    Bytes frame;
} RelayedCall;

typedef RelayedCall RelayedReply;

STORED(RelayedCall)
    SPARSE(connection, connection, HOLDS_LONG)
    SPARSE(unix_user, unix_user, HOLDS_LONG)
    KEPT(frame, frame, HOLDS_BLOB)
END_STORED

// A connection that stands in for the host's on another server. The I/O layer never sees it.
typedef struct Relay {
    ConnectionId stand_in;
    ServerId from;
    int64_t connection;
    struct Relay *prev, *next;
} Relay;

static void receive_call(Runtime *runtime, const void *value, ServerId from) {
    const ConnectionId beyond_the_io_layers = UINT64_C(1) << 62;
    const RelayedCall *call = value;
    Relay *relay = NEW(Relay);
    *relay = (Relay){.stand_in = beyond_the_io_layers + (uint64_t)runtime->connections->arrivals,
                     .from = from,
                     .connection = call->connection};
    DL_APPEND(runtime->relays, relay);
    connections_accept(runtime, relay->stand_in,
                       &(Peer){.kind = PEER_ADMIN, .address = "admin", .unix_user = call->unix_user});
    Connection *connection = connections_find(runtime, relay->stand_in);
    connection->is_relayed = true;
    Buffer frame = {0}; // dispatching clears the scratch arena
    buffer_append(&frame, call->frame);
    dispatch_input(runtime, connection, buffer_bytes(&frame));
    buffer_free(&frame);
}

static void receive_reply(Runtime *runtime, const void *value, ServerId from) {
    const RelayedReply *reply = value;
    Connection *connection = connections_find(runtime, (ConnectionId)reply->connection);
    Detour *detour = connection ? connection->answers.detour : NULL;
    if (detour && detour->relayed_to == from && detour->reply.length == 0) {
        buffer_append(&detour->reply, reply->frame);
    }
}

const Topic RelayedCall_topic = {"call", RelayedCall_type, receive_call};
const Topic RelayedReply_topic = {"reply", RelayedCall_type, receive_reply};

static void send_call(Call *call, ServerId to, ConnectionId reply_to) {
    Buffer frame = {0};
    rpc_write_request(&frame, call->id, &(Request){call->method->id, *call->params}, NULL);
    RelayedCall relayed = {(int64_t)reply_to, call->connection->peer.unix_user, buffer_bytes(&frame)};
    bus_send(call->runtime, to, NOTE_OF(RelayedCall, &relayed));
    buffer_free(&frame);
}

void relay_call(Call *call, ServerId to) {
    call->connection->answers.detour->relayed_to = to;
    send_call(call, to, call->connection->id);
}

void relay_call_to_others(Call *call) {
    if (!call->connection->is_relayed) {
        send_call(call, EVERY_SERVER, 0);
    }
}

// The analyzer cannot see that the list's head changes when that entry is deleted.
// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
static void forget(Runtime *runtime, Relay *relay) {
    DL_DELETE(runtime->relays, relay);
    free(relay);
}

// The bus holds the reply until the commit, as the stand-in's outbox would have.
void relay_advance(Runtime *runtime) {
    for (Relay *relay = runtime->relays, *next = NULL; relay; relay = next) {
        next = relay->next;
        Connection *connection = connections_find(runtime, relay->stand_in);
        if (connection && connection->outbox.bytes.length == 0) {
            continue;
        }
        if (connection && relay->connection != 0) {
            RelayedReply reply = {.connection = relay->connection, .frame = buffer_bytes(&connection->outbox.bytes)};
            bus_send(runtime, relay->from, NOTE_OF(RelayedReply, &reply));
        }
        if (connection) {
            connection_free(runtime, connection);
        }
        forget(runtime, relay);
    }
}

void relay_free(Runtime *runtime) {
    while (runtime->relays) {
        forget(runtime, runtime->relays);
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)
