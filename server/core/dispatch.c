#include "server/core/dispatch.h"

#include "server/core/needs.h"

static void run_handler(Call *call, const AnyParams *params, AnyResult *result) {
    switch (call->method->id) {
#define METHOD(name, ...) \
    case METHOD_##name: \
        handle_##name(call, &params->name, &result->name); \
        break;
#include "proto/methods.def"
#undef METHOD
    case METHOD_COUNT: break;
    }
}

static bool pay(Call *call) {
    Answers *answers = &call->connection->answers;
    if (!answers->has_paid) {
        call->retry_after_ms = connection_charge(call->server, call->connection, call->method ? call->method->cost : 1);
        answers->has_paid = true;
        answers->arrivals = call->server->connections.arrivals;
    }
    if (call->retry_after_ms > 0) {
        call_refuse(call, ERROR_RATE_LIMITED, "That is too many calls at once.");
    }
    return !call->is_refused;
}

static bool check_method(Call *call, Bytes name) {
    if (!call->method || (call->method->access == ACCESS_ADMIN && call->connection->peer.kind != PEER_ADMIN)) {
        call_refuse(call, ERROR_UNKNOWN_METHOD, "There is no method '%.*s'.", name.length < 64 ? (int)name.length : 64,
                    (const char *)name.data);
    }
    return !call->is_refused;
}

static bool check_login(Call *call) {
    Access access = call->method->access;
    if (access == ACCESS_GREETED && !call->connection->is_greeted) {
        call_refuse(call, ERROR_HELLO_REQUIRED, "Call hello first.");
    } else if (access == ACCESS_GREETED && call->player) {
        call_refuse(call, ERROR_ALREADY_LOGGED_IN, "This connection is already logged in as %s.",
                    call->player->account.name);
    } else if (access >= ACCESS_ACCOUNT && access != ACCESS_ADMIN && !call->player) {
        call_refuse(call, ERROR_NOT_LOGGED_IN, "Log in first.");
    }
    return !call->is_refused;
}

static bool decode(Call *call, const Rpc *rpc, AnyParams *params) {
    Problem problem;
    Decoding decoding = {.arena = &call->server->scratch, .problem = &problem};
    Envelope envelope;
    if (rpc_decode_params(rpc, (MessageSlot){call->method->params(), params}, decoding) &&
        rpc_decode_params(rpc, SLOT_OF(Envelope, &envelope), decoding)) {
        call->op = envelope.op && envelope.op[0] != '\0' ? envelope.op : NULL;
    } else {
        call_refuse(call, ERROR_BAD_PARAMS, "%s", problem.text);
    }
    return !call->is_refused;
}

static bool has_last_op(const Call *call) {
    return call->op && call->player && call->method->effect == EFFECT_CHANGE &&
           text_equal(call->player->receipt.op, call->op);
}

// A challenge or a place in the queue ends with its connection. If no fight came of it, the call must run again.
static bool was_undone(const Call *call) {
    const Player *player = call->player;
    return player->receipt.has_fight_before && player->receipt.fight_before == player->trainer.fight &&
           !player->has_made_call && text_equal(player->receipt.method, call->method->name);
}

static void keep_receipt(Call *call, FightId fight_before) {
    Player *player = call->player;
    player->has_made_call = true;
    if (!has_last_op(call)) {
        player_set_receipt(player, call->op, call->method->name, buffer_bytes(&call->server->encoded));
        player->receipt.has_fight_before = call->asks_for_fight;
        player->receipt.fight_before = fight_before;
        save_receipt(call->server, player);
    }
}

static bool check_state(Call *call) {
    Access access = call->method->access;
    Effect effect = call->method->effect;
    if (call->server->commits.is_stalled && effect != EFFECT_PING && effect != EFFECT_READ && effect != EFFECT_CHAT) {
        call_refuse(call, ERROR_STORAGE_UNAVAILABLE, "The server's disk is full, so nothing can change for now.");
    } else if (access >= ACCESS_TRAINER && access != ACCESS_ADMIN && !call->player->has_trainer) {
        call_refuse(call, ERROR_NO_TRAINER, "Create your trainer first.");
    } else if (access == ACCESS_IDLE && player_is_fighting(call->player)) {
        call_refuse(call, ERROR_IN_FIGHT, "Finish your fight first.");
    } else if (access == ACCESS_FIGHTING && !call->player->fight) {
        call_refuse(call, ERROR_NOT_FOUND, "You are in no fight.");
    }
    return !call->is_refused;
}

static void send_refusal(Call *call, CallId id) {
    call->server->counters.refusals[call->error]++;
    // Held back, this refusal would wait for the very disk that it reports. It says no more than the notice did.
    Delivery delivery = call->error == ERROR_STORAGE_UNAVAILABLE ? AT_ONCE : AFTER_COMMIT;
    rpc_write_error(connection_out(call->server, call->connection, delivery), id,
                    &(ErrorBody){errors[call->error].code, call->problem.text, call->retry_after_ms});
}

static void repeat_reply(Call *call, CallId id) {
    const Receipt *receipt = &call->player->receipt;
    if (text_equal(receipt->method, call->method->name)) {
        rpc_write_result(connection_out(call->server, call->connection, AFTER_COMMIT), id, receipt->reply);
    } else {
        call_refuse(call, ERROR_BAD_PARAMS, "'op' was already used for %s.", receipt->method);
    }
}

static void answer(Call *call, CallId id, const AnyParams *params) {
    Server *server = call->server;
    Effect effect = call->method->effect;
    AnyResult result;
    memset(&result, 0, call->method->result()->size);
    call->delivery = effect == EFFECT_PING || effect == EFFECT_CHAT || effect == EFFECT_STEP ? AT_ONCE : AFTER_COMMIT;
    FightId fight_before = call->player ? call->player->trainer.fight : 0;
    run_handler(call, params, &result);
    // Nothing follows session.closed, which a hello brings on when it forwards an address that is kept out.
    if (call->is_refused || call->connection->is_closing) {
        return;
    }
    server->encoded.length = 0;
    encode_message(&server->encoded, (Message){call->method->result(), &result});
    if (call->op && call->player && effect == EFFECT_CHANGE) {
        keep_receipt(call, fight_before);
    }
    rpc_write_result(connection_out(server, call->connection, call->delivery), id, buffer_bytes(&server->encoded));
}

static void dispatch_request(Server *server, Connection *connection, const Rpc *rpc) {
    Call call = {
        .server = server, .connection = connection, .method = method_find(rpc->name), .player = connection->player};
    AnyParams params;
    arena_clear(&server->scratch);
    if (pay(&call) && check_method(&call, rpc->name) && check_login(&call) && decode(&call, rpc, &params)) {
        // A repeat comes before the guards, because its first run may be the reason that they would now refuse it.
        if (has_last_op(&call) && !was_undone(&call)) {
            repeat_reply(&call, rpc->id);
        } else if (check_state(&call) && needs_meet(&call, &params)) {
            answer(&call, rpc->id, &params);
        }
    }
    if (call.is_refused) {
        send_refusal(&call, rpc->id);
    }
    if (call.goodbye) {
        connection_close(server, connection, PARTING_LOGGED_OUT, call.goodbye);
    }
    if (!connection->is_parked) {
        server->counters.calls++;
        answers_clear(&connection->answers);
    }
}

static const char *describe_bad_frame(FrameState state) {
    switch (state) {
    case FRAME_TOO_LARGE: return "A frame was larger than 16 KiB.";
    case FRAME_TOO_DEEP: return "A frame was nested more than 16 deep.";
    default: return "A frame was not a MessagePack-RPC request.";
    }
}

// Returns how many bytes were used.
static size_t dispatch_frames(Server *server, Connection *connection, Bytes input) {
    size_t used = 0;
    while (!connection->is_parked && !connection->is_closing && connection->outbox.bytes.length <= OUTBOX_BYTES_MAX) {
        Rpc rpc;
        FrameState state = rpc_read(&server->unpacker, bytes_after(input, used), REQUEST_BYTES_MAX, &rpc);
        if (state == FRAME_PARTIAL) {
            break;
        }
        if (state != FRAME_WHOLE || rpc.kind == RPC_RESPONSE) {
            connection_close(server, connection, PARTING_BAD_FRAME, describe_bad_frame(state));
        } else if (rpc.kind == RPC_REQUEST) {
            dispatch_request(server, connection, &rpc);
        }
        used += connection->is_parked ? 0 : rpc.length;
    }
    return connection->is_closing ? input.length : used;
}

static bool has_too_much_waiting(const Connections *connections, const Buffer *input) {
    return input->length > (connections->input_bytes > INPUTS_BYTES_MAX ? REQUEST_BYTES_MAX : INPUT_BYTES_MAX);
}

void dispatch_input(Server *server, Connection *connection, Bytes bytes) {
    Buffer *input = &connection->input;
    server->connections.input_bytes -= input->length;
    if (input->length == 0) {
        // The usual case: whole frames are answered where they lie, and nothing is copied.
        buffer_append(input, bytes_after(bytes, dispatch_frames(server, connection, bytes)));
    } else {
        buffer_append(input, bytes);
        buffer_consume(input, dispatch_frames(server, connection, buffer_bytes(input)));
    }
    if (has_too_much_waiting(&server->connections, input)) {
        connection_close(server, connection, PARTING_BAD_FRAME, "Too many calls were waiting for an answer.");
        buffer_free(input);
    }
    server->connections.input_bytes += input->length;
}
