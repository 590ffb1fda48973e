// lw_session: calls and events as JSON, over the Link that the game's own programs use.
#include "client/json/script_line.h"
#include "client/library/errors.h"
#include "client/library/inbox.h"
#include "client/library/link_loop.h"
#include "client/offline/params.h"
#include "client/session/login.h"
#include "common/base/memory.h"
#include "proto/substitutes.h"

enum { OPEN_CALLS_MAX = 48 }; // unanswered, or with an answer that has not been taken
_Static_assert(OPEN_CALLS_MAX + 2 * CALLS_KEPT_FOR_RECONNECTING <= CALLS_MAX,
               "the link's queue has room for them, and for its own");

typedef struct OpenCall {
    int64_t id;
    MethodId method;  // METHOD_COUNT for one that only a newer server knows
    bool is_blocking; // its answer is for lw_session_call, if that is still waiting
} OpenCall;

struct lw_session {
    LinkLoop runner;
    Inbox inbox;
    OpenCall unanswered[OPEN_CALLS_MAX];
    int unanswered_count;
    int64_t last_id;
    bool was_lost;

    // While lw_session_call waits.
    int64_t awaited_id;
    json_t *answer;
    bool is_refused;
};

// Takes over `body`.
static void answer(lw_session *session, int index, json_t *body, bool is_refused) {
    OpenCall call = session->unanswered[index];
    session->unanswered_count--;
    memmove(&session->unanswered[index], &session->unanswered[index + 1],
            (size_t)(session->unanswered_count - index) * sizeof call);
    const char *token = json_string_value(json_object_get(body, "token"));
    if (method_gives_token(call.method) && token && !is_refused) {
        login_set_token(&session->runner.link, token);
    }
    if (!call.is_blocking) {
        inbox_add_answer(&session->inbox, call.id, is_refused ? "error" : "result", body);
    } else if (call.id == session->awaited_id) {
        session->answer = body;
        session->is_refused = is_refused;
    } else {
        json_decref(body);
    }
}

static void on_reply(void *context, AnyFunction *handler, const Reply *reply) {
    lw_session *session = context;
    (void)handler;
    for (int i = 0; i < session->unanswered_count; i++) {
        if (session->unanswered[i].id == reply->tag) {
            if (reply->result) {
                link_note_result(&session->runner.link, session->unanswered[i].method, reply->packed);
            }
            answer(session, i, wire_to_json(reply->packed), !reply->result);
            return;
        }
    }
}

// Every event goes to the caller as it came. The link decodes only the two that it acts on, so that one from a newer
// server is never a reason to hang up.
static bool take_frame(void *context, const Rpc *rpc) {
    lw_session *session = context;
    if (rpc->kind != RPC_NOTIFICATION) {
        return false;
    }
    inbox_add_event(&session->inbox, wire_text_to_json(rpc->name), script_event_params(rpc));
    const EventRow *row = event_find(rpc->name);
    bool is_for_link = row && (row->id == EVENT_session_closed || row->id == EVENT_server_notice);
    return !is_for_link || !substitute_in_params(rpc, row->params());
}

static bool is_queued(const Calls *calls, int64_t id) {
    bool is_found = false;
    for (int i = 0; i < calls->count; i++) {
        is_found |= calls->pending[i].continuation.is_packed && calls->pending[i].continuation.tag == id;
    }
    return is_found;
}

static json_t *explanation(const char *text) {
    return json_pack("{so}", "message", wire_text_to_json(bytes_of_text(text)));
}

static void on_lost(void *context) {
    lw_session *session = context;
    const Link *link = &session->runner.link;
    if (!session->was_lost) {
        session->was_lost = true;
        inbox_add_event(&session->inbox, json_string("connection.lost"), explanation(link->problem));
    }
    for (int i = 0; i < session->unanswered_count;) {
        if (is_queued(&link->calls, session->unanswered[i].id)) {
            i++;
        } else {
            json_t *error = explanation("The connection was lost, and this kind of call is not sent again.");
            json_object_set_new(error, "code", json_string("connection_lost"));
            answer(session, i, error, true);
        }
    }
}

static void on_ready(void *context) {
    lw_session *session = context;
    if (session->was_lost && session->runner.link.state == LINK_READY) {
        session->was_lost = false;
        inbox_add_event(&session->inbox, json_string("connection.restored"), json_object());
    }
}

static void on_greeted(void *context, const Welcome *welcome) {
    (void)welcome;
    on_ready(context);
}

lw_session *lw_session_open(const char *address, lw_error *error) {
    static const LinkHooks hooks = {.on_greeted = on_greeted,
                                    .on_logged_in = on_ready,
                                    .on_reply = on_reply,
                                    .on_lost = on_lost,
                                    .take_frame = take_frame};
    if (!error_unless_given(error, address, "address")) {
        return NULL;
    }
    Problem problem;
    lw_session *session = NEW(lw_session);
    inbox_init(&session->inbox);
    bool is_aimed = link_loop_aim(&session->runner, address, &problem);
    if (!is_aimed || !link_loop_open(&session->runner, &hooks, session, &problem)) {
        error_set(error, is_aimed ? "closed" : BAD_ARGUMENT, "%s", problem.text);
        free(session);
        return NULL;
    }
    return session;
}

void lw_session_close(lw_session *session) {
    if (session) {
        link_loop_close(&session->runner);
        inbox_free(&session->inbox);
        free(session);
    }
}

// Says why a wait has brought nothing.
static void explain_silence(const lw_session *session, lw_error *error) {
    const Link *link = &session->runner.link;
    if (link->state == LINK_CLOSED) {
        error_set(error, session->runner.is_untrusted ? "untrusted" : "closed", "%s",
                  link->problem[0] != '\0' ? link->problem : "The server has ended the session.");
    } else {
        error_set(error, "timeout", "Nothing came in time.%s%s", session->was_lost ? " " : "",
                  session->was_lost ? link->problem : "");
    }
}

// Nothing is sent until the server has been verified, so the address's secret may be added at once.
static bool pack(lw_session *session, const char *name, json_t *params, Buffer *frame, Failure *failure) {
    Calls *calls = &session->runner.link.calls;
    const Method *method = method_find(bytes_of_text(name));
    if ((!method || method_takes_op(method)) && !json_object_get(params, "op")) {
        json_object_set_new(params, "op", json_string(op_draw(&calls->rng).text));
    }
    json_t *call = json_pack("{sosO}", "method", wire_text_to_json(bytes_of_text(name)), "params", params);
    Problem why;
    bool is_packed = script_call_pack(call, ++calls->last_id, address_secret_for(&session->runner.target.address, true),
                                      frame, &why) ||
                     REFUSE(failure, BAD_PARAMS, "The call was not sent: %s.", why.text);
    json_decref(call);
    return is_packed;
}

// Returns its id, or 0.
static int64_t queue_call(lw_session *session, const char *name, const char *params, bool is_blocking,
                          lw_error *error) {
    if (!error_unless_given(error, session, "session") || !error_unless_given(error, name, "method")) {
        return 0;
    }
    Link *link = link_loop_link(&session->runner);
    if (link->state == LINK_CLOSED) {
        explain_silence(session, error);
        return 0;
    }
    if (session->unanswered_count + session->inbox.answer_count >= OPEN_CALLS_MAX) {
        error_set(error, "busy", "%d calls have answers that have yet to come or to be taken.", OPEN_CALLS_MAX);
        return 0;
    }
    Failure failure;
    Buffer frame = {0};
    json_t *parsed = params_parse(params, &failure);
    bool is_packed = parsed && pack(session, name, parsed, &frame, &failure);
    json_decref(parsed);
    if (!is_packed) {
        buffer_free(&frame);
        error_take(error, &failure);
        return 0;
    }
    const Method *method = method_find(bytes_of_text(name));
    OpenCall call = {++session->last_id, method ? method->id : METHOD_COUNT, is_blocking};
    calls_add_packed(&link->calls, call.method, link->calls.last_id, frame, call.id);
    session->unanswered[session->unanswered_count++] = call;
    return call.id;
}

static bool has_answer(void *context) {
    return ((const lw_session *)context)->answer != NULL;
}

static bool has_message(void *context) {
    return !inbox_is_empty(&((const lw_session *)context)->inbox);
}

static void take_refusal(const json_t *body, lw_error *error) {
    const char *code = json_string_value(json_object_get(body, "code"));
    const char *message = json_string_value(json_object_get(body, "message"));
    double wait_ms = json_number_value(json_object_get(body, "retry_after_ms"));
    error_set(error, code ? code : "", "%s", message ? message : "");
    if (error && wait_ms > 0 && wait_ms <= INT32_MAX) {
        error->retry_after_ms = (int32_t)wait_ms;
    }
}

lw_value *lw_session_call(lw_session *session, const char *method, const char *params, int timeout_ms,
                          lw_error *error) {
    int64_t id = queue_call(session, method, params, true, error);
    if (id == 0) {
        return NULL;
    }
    session->awaited_id = id;
    link_loop_run(&session->runner, has_answer, timeout_ms);
    json_t *body = session->answer;
    session->awaited_id = 0;
    session->answer = NULL;
    if (!body) {
        explain_silence(session, error);
        return NULL;
    }
    if (session->is_refused) {
        take_refusal(body, error);
        json_decref(body);
        return NULL;
    }
    return value_of_tree(body);
}

int64_t lw_session_send(lw_session *session, const char *method, const char *params, lw_error *error) {
    int64_t id = queue_call(session, method, params, false, error);
    if (id != 0) {
        link_loop_run(&session->runner, has_message, 0);
    }
    return id;
}

lw_value *lw_session_next(lw_session *session, int timeout_ms, lw_error *error) {
    if (!error_unless_given(error, session, "session")) {
        return NULL;
    }
    if (!has_message(session)) {
        link_loop_run(&session->runner, has_message, timeout_ms);
    }
    if (!has_message(session)) {
        explain_silence(session, error);
        return NULL;
    }
    return inbox_take(&session->inbox);
}

int lw_session_fd(lw_session *session) {
    return session ? uv_backend_fd(&session->runner.loop) : -1;
}

int lw_session_timeout(lw_session *session) {
    return !session || has_message(session) ? 0 : link_loop_timeout_ms(&session->runner);
}
