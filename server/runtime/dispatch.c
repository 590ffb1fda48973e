#include "server/runtime/dispatch.h"

#include "proto/rpc.h"
#include "server/runtime/allowances.h"
#include "server/runtime/call.h"
#include "server/runtime/connections.h"
#include "server/runtime/line.h"
#include "server/runtime/receipts.h"

#include <string.h>

static bool check_rate(Call *call) {
    Answers *answers = &call->connection->answers;
    if (!answers->is_charged) {
        call->retry_after_ms = allowances_ask(call->runtime, call->connection, call->method ? call->method->cost : 1);
        answers->is_charged = true;
        answers->arrivals = call->runtime->connections->arrivals;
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
    Decoding decoding = {.arena = &call->runtime->scratch, .problem = &problem};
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
    return call->op && call->player && call->method->impact == IMPACT_CHANGE &&
           text_equal(call->player->receipt.op, call->op);
}

static bool must_run_again(const Call *call) {
    const Player *player = call->player;
    return player->receipt.is_provisional && !player->has_made_call &&
           text_equal(player->receipt.method, call->method->name);
}

static void keep_receipt(Call *call) {
    call->player->has_made_call = true;
    if (!has_last_op(call)) {
        receipt_keep(call->runtime, call->player, call->op, call->method, buffer_bytes(&call->runtime->encoded),
                     call->is_provisional);
    }
}

static bool may_go_on(const Call *call) {
    return !call->is_refused && !call->connection->is_parked;
}

static bool check_state(Call *call) {
    Impact impact = call->method->impact;
    if (call->runtime->is_disk_full && impact != IMPACT_PING && impact != IMPACT_READ && impact != IMPACT_CHAT) {
        call_refuse(call, ERROR_STORAGE_UNAVAILABLE, "The server's %s, so nothing can change for now.",
                    call->runtime->is_store_away ? "database is not answering" : "disk is full");
    }
    const FeatureList *features = call->runtime->features;
    for (int i = 0; i < features->count && may_go_on(call); i++) {
        if (features->rows[i]->check_call) {
            features->rows[i]->check_call(call);
        }
    }
    return may_go_on(call);
}

static void send_refusal(Call *call) {
    call->runtime->counters.refusals[call->error]++;
    // Held back, this refusal would wait for the very disk that it reports. It says no more than the notice did.
    Delivery delivery = call->error == ERROR_STORAGE_UNAVAILABLE ? AT_ONCE : AFTER_COMMIT;
    rpc_write_error(connection_out(call->runtime, call->connection, delivery), call->id,
                    &(ErrorBody){errors[call->error].code, call->problem.text, call->retry_after_ms, call->address});
}

static void repeat_reply(Call *call) {
    const Receipt *receipt = &call->player->receipt;
    if (text_equal(receipt->method, call->method->name)) {
        rpc_write_result(connection_out(call->runtime, call->connection, AFTER_COMMIT), call->id, receipt->reply);
    } else {
        call_refuse(call, ERROR_BAD_PARAMS, "'op' was already used for %s.", receipt->method);
    }
}

static void answer(Call *call, const AnyParams *params) {
    Runtime *runtime = call->runtime;
    Impact impact = call->method->impact;
    AnyResult result;
    memset(&result, 0, call->method->result()->size);
    call->delivery = impact == IMPACT_PING || impact == IMPACT_CHAT || impact == IMPACT_STEP ? AT_ONCE : AFTER_COMMIT;
    runtime->features->handle(call, params, &result);
    // A gateway's hello closes its own connection if it forwards a banned address, and no reply may follow that.
    if (call->is_refused || call->connection->is_parked || call->connection->is_closing) {
        return;
    }
    runtime->encoded.length = 0;
    if (call->encoded_result.data) {
        buffer_append(&runtime->encoded, call->encoded_result);
    } else {
        encode_message(&runtime->encoded, (Message){call->method->result(), &result});
    }
    work_count(WORK_OF_BYTE_SENT, (int64_t)runtime->encoded.length);
    if (call->op && call->player && impact == IMPACT_CHANGE) {
        keep_receipt(call);
    }
    rpc_write_result(connection_out(runtime, call->connection, call->delivery), call->id,
                     buffer_bytes(&runtime->encoded));
}

static bool was_relayed(const Call *call) {
    return call->connection->answers.detour && call->connection->answers.detour->relayed_to != 0;
}

static void pass_on_reply(Call *call) {
    const Buffer *reply = &call->connection->answers.detour->reply;
    if (reply->length > 0) {
        buffer_append(connection_out(call->runtime, call->connection, AT_ONCE), buffer_bytes(reply));
    } else {
        call_refuse(call, ERROR_STORAGE_UNAVAILABLE,
                    "The server that has that player did not answer, so this may or may not have been done.");
    }
}

static void dispatch_request(Runtime *runtime, Connection *connection, const Rpc *rpc, const Method *method) {
    Call call = {
        .runtime = runtime, .connection = connection, .id = rpc->id, .method = method, .player = connection->player};
    AnyParams params;
    call.params = &params;
    arena_clear(&runtime->scratch);
    if (check_rate(&call) && check_method(&call, rpc->name) && check_login(&call) && decode(&call, rpc, &params)) {
        // A repeat comes before the checks, because its first run may be the reason that they would now refuse it.
        if (has_last_op(&call) && !must_run_again(&call)) {
            repeat_reply(&call);
        } else if (was_relayed(&call)) {
            pass_on_reply(&call);
        } else if (check_state(&call)) {
            answer(&call, &params);
        }
    }
    if (call.is_refused) {
        send_refusal(&call);
    }
    if (call.goodbye) {
        connection_close(runtime, connection, CLOSE_LOGGED_OUT, call.goodbye);
    }
}

static void run_frame(Runtime *runtime, Connection *connection, const Rpc *rpc, const Method *method) {
    Work before = work_done();
    work_count(WORK_OF_CALL, 1);
    work_count(WORK_OF_BYTE_READ, (int64_t)rpc->length);
    if (rpc->kind == RPC_REQUEST) {
        dispatch_request(runtime, connection, rpc, method);
        runtime->counters.calls += !connection->is_parked;
    }
    Work work = work_done() - before;
    line_note_work(runtime, connection, method, work);
    connection->answers.work += work;
    if (!connection->is_parked) {
        runtime->counters.work += connection->answers.work;
        allowances_charge_work(runtime, connection);
        answers_clear(runtime, &connection->answers);
    }
}

// A call that was parked goes on at once, since what was fetched for it is good for this turn only.
static bool must_wait(Runtime *runtime, Connection *connection, const Method *method) {
    if (connection->answers.is_charged) {
        return false;
    }
    connection->is_stalled = connection_must_stall(runtime, connection);
    if (!connection->is_stalled && !line_lets_run(runtime, connection, method)) {
        line_join(runtime->line, connection);
    }
    return connection_has_calls_waiting(connection);
}

static const char *describe_bad_frame(FrameState state) {
    switch (state) {
    case FRAME_TOO_LARGE: return "A frame was larger than 16 KiB.";
    case FRAME_TOO_DEEP: return "A frame was nested more than 16 deep.";
    default: return "A frame was not a MessagePack-RPC request.";
    }
}

// The host's may hold a whole trainer.
static size_t frame_bytes_max(const Connection *connection) {
    return connection->peer.kind == PEER_ADMIN ? INPUT_BYTES_MAX : REQUEST_BYTES_MAX;
}

// Returns how many bytes were used.
static size_t dispatch_frames(Runtime *runtime, Connection *connection, Bytes input) {
    size_t used = 0;
    while (!connection_has_calls_waiting(connection) && !connection->is_closing) {
        Rpc rpc;
        FrameState state = rpc_read(&runtime->unpacker, bytes_after(input, used), frame_bytes_max(connection), &rpc);
        if (state == FRAME_PARTIAL) {
            break;
        }
        if (state != FRAME_WHOLE || rpc.kind == RPC_RESPONSE) {
            connection_close(runtime, connection, CLOSE_BAD_FRAME, describe_bad_frame(state));
            break;
        }
        const Method *method = method_find(rpc.name);
        if (!must_wait(runtime, connection, method)) {
            run_frame(runtime, connection, &rpc, method);
            used += connection->is_parked ? 0 : rpc.length;
        }
    }
    return connection->is_closing ? input.length : used;
}

static bool has_too_much_waiting(const Connections *connections, const Buffer *input) {
    return input->length > (connections->input_bytes > INPUTS_BYTES_MAX ? REQUEST_BYTES_MAX : INPUT_BYTES_MAX);
}

void dispatch_input(Runtime *runtime, Connection *connection, Bytes bytes) {
    Buffer *input = &connection->input;
    runtime->connections->input_bytes -= input->length;
    if (input->length == 0) {
        // The usual case: whole frames are answered where they lie, and nothing is copied.
        buffer_append(input, bytes_after(bytes, dispatch_frames(runtime, connection, bytes)));
    } else {
        buffer_append(input, bytes);
        buffer_consume(input, dispatch_frames(runtime, connection, buffer_bytes(input)));
    }
    if (has_too_much_waiting(runtime->connections, input)) {
        connection_close(runtime, connection, CLOSE_BAD_FRAME, "Too many calls were waiting for an answer.");
        buffer_free(input);
    }
    runtime->connections->input_bytes += input->length;
}
