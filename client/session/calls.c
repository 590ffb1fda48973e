#include "client/session/calls.h"

#include "common/base/number.h"
#include "common/base/text.h"

#include <inttypes.h>
#include <string.h>

OpText op_draw(Rng *rng) {
    OpText op;
    text_format(op.text, sizeof op.text, "%016" PRIx64, rng_next(rng));
    return op;
}

void request_write(Buffer *out, CallId id, const Request *request, Rng *rng) {
    const Method *method = &methods[request->method];
    bool takes_op = method_takes_op(method) && method->access != ACCESS_ADMIN; // an admin's call is never sent again
    OpText op = takes_op ? op_draw(rng) : (OpText){""};
    rpc_write_request(out, id, request, takes_op ? op.text : NULL);
}

static Impact impact_of(MethodId method) {
    return method == METHOD_COUNT ? IMPACT_CHANGE : methods[method].impact;
}

static CallStage stage_of(MethodId method) {
    if (method == METHOD_hello) {
        return CALL_STAGE_HELLO;
    }
    bool is_login = methods[method].access == ACCESS_GREETED || method == METHOD_account_list_local;
    return is_login ? CALL_STAGE_LOGIN : CALL_STAGE_PLAY;
}

bool calls_add(Calls *calls, const Request *request, Continuation continuation) {
    if (calls->count >= CALLS_MAX - (stage_of(request->method) == CALL_STAGE_PLAY ? CALLS_KEPT_FOR_RECONNECTING : 0)) {
        return false;
    }
    PendingCall *call = &calls->pending[calls->count++];
    *call = (PendingCall){.id = ++calls->last_id, .method = request->method, .continuation = continuation};
    request_write(&call->frame, call->id, request, &calls->rng);
    return true;
}

void calls_add_packed(Calls *calls, MethodId method, CallId id, Buffer frame, int64_t tag) {
    assert(calls->count < CALLS_MAX - CALLS_KEPT_FOR_RECONNECTING);
    calls->pending[calls->count++] =
        (PendingCall){.id = id, .method = method, .frame = frame, .continuation = {.tag = tag, .is_packed = true}};
}

void calls_put_last_first(Calls *calls) {
    PendingCall last = calls->pending[calls->count - 1];
    memmove(calls->pending + 1, calls->pending, (size_t)(calls->count - 1) * sizeof last);
    calls->pending[0] = last;
}

const PendingCall *calls_find_sent(const Calls *calls, CallId id) {
    for (const PendingCall *call = calls->pending; call < calls->pending + calls->count; call++) {
        if (call->id == id && call->is_sent) {
            return call;
        }
    }
    return NULL;
}

bool calls_await(const Calls *calls, MethodId method) {
    for (int i = 0; i < calls->count; i++) {
        if (calls->pending[i].method == method) {
            return true;
        }
    }
    return false;
}

void calls_send(Calls *calls, CallStage stage, int64_t now_ms) {
    if (calls->paused_until_ms > now_ms) {
        return;
    }
    bool change_is_ahead = false;
    for (PendingCall *call = calls->pending; call < calls->pending + calls->count; call++) {
        if ((call->continuation.is_packed ? CALL_STAGE_PLAY : stage_of(call->method)) != stage) {
            continue;
        }
        bool is_change = impact_of(call->method) == IMPACT_CHANGE;
        if (is_change && change_is_ahead) {
            break;
        }
        change_is_ahead |= is_change;
        if (!call->is_sent) {
            call->is_sent = true;
            call->sent_ms = now_ms;
            buffer_append(&calls->output, buffer_bytes(&call->frame));
        }
    }
}

int64_t calls_oldest_sent_ms(const Calls *calls) {
    int64_t oldest_ms = NEVER;
    for (int i = 0; i < calls->count; i++) {
        oldest_ms = sooner(oldest_ms, calls->pending[i].is_sent ? calls->pending[i].sent_ms : NEVER);
    }
    return oldest_ms;
}

static int64_t slow_from_ms(const Calls *calls) {
    return calls->count > 0 && calls->pending[0].is_sent ? calls->pending[0].sent_ms + SLOW_AFTER_MS : NEVER;
}

bool calls_are_slow(const Calls *calls, int64_t now_ms) {
    return slow_from_ms(calls) <= now_ms || calls->paused_until_ms > now_ms;
}

int64_t calls_deadline_ms(const Calls *calls, int64_t now_ms) {
    if (calls->paused_until_ms > now_ms) {
        return calls->paused_until_ms;
    }
    return calls_are_slow(calls, now_ms) ? NEVER : slow_from_ms(calls);
}

static void remove_call(Calls *calls, int index) {
    PendingCall *call = &calls->pending[index];
    if (call->frame.data) {
        explicit_bzero(call->frame.data, call->frame.length); // it may hold a password
    }
    buffer_free(&call->frame);
    calls->count--;
    memmove(call, call + 1, (size_t)(calls->count - index) * sizeof *call);
}

// A late step or line is unwanted. Whoever typed a password, or asked another player once too often, should be told of
// the wait, and must not have every later call wait behind it.
static bool is_worth_waiting_for(MethodId method, int wait_ms) {
    switch (method) {
    case METHOD_world_step:
    case METHOD_world_meet:
    case METHOD_chat_say:
    case METHOD_account_login:
    case METHOD_account_password:
    case METHOD_account_delete: return false;
    case METHOD_challenge_send:
    case METHOD_challenge_rematch:
    case METHOD_company_invite:
    case METHOD_trade_offer:
    case METHOD_account_register: return wait_ms <= SLOW_AFTER_MS;
    default: return true;
    }
}

static bool reply_decode(const Rpc *rpc, const PendingCall *call, AnyResult *result, Decoding decoding, Reply *reply) {
    if (!rpc->error) {
        *reply = (Reply){.result = result, .arena = decoding.arena};
        return call->continuation.is_packed ||
               decode_message(rpc->body, (MessageSlot){methods[call->method].result(), result}, decoding);
    }
    ErrorBody error;
    if (!decode_message(rpc->error, SLOT_OF(ErrorBody, &error), decoding)) {
        return false;
    }
    *reply = (Reply){.error = error_find(error.code), .message = error.message, .retry_after_ms = error.retry_after_ms};
    return true;
}

bool calls_take_response(Calls *calls, const Rpc *rpc, int64_t now_ms, CallOutcome *outcome, Problem *problem) {
    enum { PAUSE_MS_MIN = 100, PAUSE_MS_MAX = 30000 };
    const PendingCall *found = calls_find_sent(calls, rpc->id);
    if (!found) {
        return FAIL(problem, "It answered a call that was not made.");
    }
    int index = (int)(found - calls->pending);
    PendingCall *call = &calls->pending[index];
    Reply *reply = &outcome->reply;
    if (!reply_decode(rpc, call, &outcome->result, (Decoding){&outcome->arena, DECODE_TOLERANT, problem}, reply)) {
        return false;
    }
    outcome->continuation = call->continuation;
    reply->tag = call->continuation.tag;
    reply->packed = rpc->error ? rpc->error : rpc->body;
    outcome->is_final = reply->result || reply->error != ERROR_RATE_LIMITED ||
                        !is_worth_waiting_for(call->method, reply->retry_after_ms);
    if (outcome->is_final) {
        remove_call(calls, index);
    } else {
        call->is_sent = false;
        calls->paused_until_ms = now_ms + int_clamp(reply->retry_after_ms, PAUSE_MS_MIN, PAUSE_MS_MAX);
    }
    return true;
}

void calls_take_back(Calls *calls) {
    calls->output.length = 0;
    for (int i = calls->count - 1; i >= 0; i--) {
        MethodId method = calls->pending[i].method;
        calls->pending[i].is_sent = false;
        bool is_made_again =
            !calls->pending[i].continuation.is_packed &&
            (method == METHOD_hello || method == METHOD_account_resume || method == METHOD_account_list_local);
        if (is_made_again) {
            remove_call(calls, i);
        }
    }
}

void calls_drop_fleeting(Calls *calls) {
    for (int i = calls->count - 1; i >= 0; i--) {
        Impact impact = impact_of(calls->pending[i].method);
        if (impact == IMPACT_STEP || impact == IMPACT_CHAT) {
            remove_call(calls, i);
        }
    }
}

void calls_clear(Calls *calls) {
    while (calls->count > 0) {
        remove_call(calls, calls->count - 1);
    }
    buffer_free(&calls->output);
}
