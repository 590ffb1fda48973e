#include "client/model/client.h"

#include "common/base/number.h"

#include <inttypes.h>
#include <string.h>

void arena_hand_over(Arena *keeper, Arena *giver) {
    arena_free(keeper);
    *keeper = *giver;
    *giver = (Arena){0};
}

// These set up a login, so they do not wait for one.
static bool is_handshake(MethodId method) {
    return methods[method].access == ACCESS_GREETED || method == METHOD_hello || method == METHOD_account_list_local;
}

bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag) {
    Calls *calls = &client->calls;
    // Room is kept for the calls that mend the connection.
    if (calls->count >= (is_handshake(request->method) ? CALLS_MAX : CALLS_MAX - 4)) {
        return false;
    }
    char op[32];
    text_format(op, sizeof op, "%016" PRIx64, rng_next(&client->rng));
    bool takes_op = methods[request->method].effect == EFFECT_CHANGE || request->method == METHOD_account_register;
    PendingCall *call = &calls->pending[calls->count++];
    *call = (PendingCall){.id = ++calls->last_id, .method = request->method, .on_reply = on_reply, .tag = tag};
    rpc_write_request(&call->frame, call->id, request, takes_op ? op : NULL);
    return true;
}

bool calls_await(const Calls *calls, MethodId method) {
    for (int i = 0; i < calls->count; i++) {
        if (calls->pending[i].method == method) {
            return true;
        }
    }
    return false;
}

static int64_t slow_from_ms(const Calls *calls) {
    return calls->count > 0 && calls->pending[0].is_sent ? calls->pending[0].sent_ms + SLOW_AFTER_MS : NEVER;
}

bool calls_are_slow(const Client *client) {
    return slow_from_ms(&client->calls) <= client->now_ms || client->calls.paused_until_ms > client->now_ms;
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

static void deliver(Client *client, int index, Reply reply) {
    ReplyHandler on_reply = client->calls.pending[index].on_reply;
    reply.tag = client->calls.pending[index].tag;
    remove_call(&client->calls, index);
    if (on_reply) {
        on_reply(client, &reply);
    } else if (!reply.result) {
        client_toast(client, "%s", reply.message);
    }
}

// A late step or line is unwanted, and whoever typed a password should be told of the wait.
static bool is_worth_waiting_for(MethodId method, int wait_ms) {
    switch (method) {
    case METHOD_world_step:
    case METHOD_chat_say:
    case METHOD_account_login:
    case METHOD_account_password:
    case METHOD_account_delete: return false;
    case METHOD_account_register: return wait_ms <= SLOW_AFTER_MS;
    default: return true;
    }
}

static void handle_refusal(Client *client, int index, const ErrorBody *error) {
    enum { PAUSE_MS_MIN = 100, PAUSE_MS_MAX = 30000 };
    PendingCall *call = &client->calls.pending[index];
    ErrorCode code = error_find(error->code);
    if (code == ERROR_RATE_LIMITED && is_worth_waiting_for(call->method, error->retry_after_ms)) {
        call->is_sent = false;
        client->calls.paused_until_ms = client->now_ms + int_clamp(error->retry_after_ms, PAUSE_MS_MIN, PAUSE_MS_MAX);
    } else {
        deliver(client, index,
                (Reply){.error = code, .message = error->message, .retry_after_ms = error->retry_after_ms});
    }
}

bool calls_on_response(Client *client, const Rpc *rpc, Problem *problem) {
    Calls *calls = &client->calls;
    int index = 0;
    while (index < calls->count && !(calls->pending[index].id == rpc->id && calls->pending[index].is_sent)) {
        index++;
    }
    if (index == calls->count) {
        return FAIL(problem, "It answered a call that was not made.");
    }
    Arena arena = {0};
    Decoding decoding = {&arena, DECODE_TOLERANT, problem};
    ErrorBody error;
    AnyResult result;
    bool is_valid =
        rpc->error ? decode_message(rpc->error, SLOT_OF(ErrorBody, &error), decoding)
                   : decode_message(rpc->body, (MessageSlot){methods[calls->pending[index].method].result(), &result},
                                    decoding);
    if (is_valid && rpc->error) {
        handle_refusal(client, index, &error);
    } else if (is_valid) {
        deliver(client, index, (Reply){.result = &result, .arena = &arena});
    }
    arena_free(&arena);
    return is_valid;
}

void calls_on_disconnect(Calls *calls) {
    calls->output.length = 0;
    for (int i = calls->count - 1; i >= 0; i--) {
        MethodId method = calls->pending[i].method;
        calls->pending[i].is_sent = false;
        if (method == METHOD_hello || method == METHOD_account_resume || method == METHOD_account_list_local ||
            methods[method].effect == EFFECT_STEP || methods[method].effect == EFFECT_CHAT) {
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

static bool link_allows(const Link *link, MethodId method) {
    if (method == METHOD_hello) {
        return link->state == LINK_GREETING;
    }
    return link->state == (is_handshake(method) ? LINK_OPEN : LINK_READY);
}

int64_t calls_advance(Client *client) {
    Calls *calls = &client->calls;
    if (calls->paused_until_ms > client->now_ms) {
        return calls->paused_until_ms;
    }
    bool change_is_ahead = false;
    for (PendingCall *call = calls->pending; call < calls->pending + calls->count; call++) {
        if (!link_allows(&client->link, call->method)) {
            continue;
        }
        bool is_change = methods[call->method].effect == EFFECT_CHANGE;
        if (is_change && change_is_ahead) {
            break;
        }
        change_is_ahead |= is_change;
        if (!call->is_sent) {
            call->is_sent = true;
            call->sent_ms = client->now_ms;
            buffer_append(&calls->output, buffer_bytes(&call->frame));
        }
    }
    return calls_are_slow(client) ? NEVER : slow_from_ms(calls);
}
