#include "client/io/script.h"

#include "client/io/book_file.h"
#include "client/json/script_line.h"
#include "client/session/invitation.h"
#include "client/session/login.h"
#include "client/session/net/dialer.h"
#include "client/session/net/loop_tools.h"
#include "client/text/accounts.h"
#include "proto/net/line_reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { UNANSWERED_MAX = 32 };

// A line that is owed its answer. A bad one waits its turn too, so that answers keep the order of the lines.
typedef struct OpenLine {
    CallId id;
    MethodId method; // METHOD_COUNT for one that this client does not know
    Buffer frame;    // kept for sending again after a move
    json_t *label;   // the script's own `id`, or NULL
    json_t *refusal; // NULL if the line was sent
} OpenLine;

typedef struct Script {
    uv_loop_t loop;
    uv_timer_t deadline;
    uv_prepare_t before_sleep;
    int64_t now_ms;
    Link link;
    Dialer dialer;
    LineReader lines;
    OpenLine owed[UNANSWERED_MAX]; // oldest first
    int owed_count;
    bool has_failed;
    bool has_read_all;
    bool has_succeeded;
    Problem farewell; // why the server said that it would hang up
    Problem *problem;
} Script;

static bool print(Script *script, json_t *line) {
    int error = wire_print_line(STDOUT_FILENO, line);
    return error == 0 || FAIL(script->problem, "Cannot write to standard output: %s.", strerror(error));
}

static void forget_frame(OpenLine *owed) {
    if (owed->frame.data) {
        explicit_bzero(owed->frame.data, owed->frame.length); // it may hold a password
    }
    buffer_free(&owed->frame);
}

// Takes over `value`.
static bool answer_oldest(Script *script, const char *key, json_t *value) {
    json_t *line = json_pack("{so?so}", "id", script->owed[0].label, key, value);
    forget_frame(&script->owed[0]);
    script->owed_count--;
    memmove(script->owed, script->owed + 1, (size_t)script->owed_count * sizeof script->owed[0]);
    return print(script, line);
}

static bool answer_bad_lines(Script *script) {
    while (script->owed_count > 0 && script->owed[0].refusal) {
        if (!answer_oldest(script, "error", script->owed[0].refusal)) {
            return false;
        }
    }
    return true;
}

static void note_message(const json_t *body, Problem *noted) {
    const char *message = json_string_value(json_object_get(body, "message"));
    problem_set(noted, "%s", message ? message : "It gave no reason.");
}

static bool relay_event(Script *script, const Rpc *rpc) {
    json_t *params = script_event_params(rpc);
    if (event_find(rpc->name) == &events[EVENT_session_closed]) {
        note_message(params, &script->farewell);
    }
    return print(script, json_pack("{soso}", "event", wire_text_to_json(rpc->name), "params", params));
}

static bool relay_response(Script *script, const Rpc *rpc) {
    if (script->owed_count == 0 || rpc->id != script->owed[0].id) {
        return FAIL(script->problem, "The server answered a call out of turn, or one that was not made.");
    }
    json_t *body = wire_to_json(rpc->error ? rpc->error : rpc->body);
    const char *token = json_string_value(json_object_get(body, "token"));
    if (!rpc->error) {
        link_note_result(&script->link, script->owed[0].method, rpc->body);
    }
    if (!rpc->error && token && method_gives_token(script->owed[0].method)) {
        login_set_token(&script->link, token);
    }
    return answer_oldest(script, rpc->error ? "error" : "result", body) && answer_bad_lines(script);
}

// Everything but the answers to the link's own calls goes to the script as it came.
static bool take_frame(void *context, const Rpc *rpc) {
    Script *script = context;
    const Link *link = &script->link;
    if (rpc->kind == RPC_RESPONSE && calls_find_sent(&link->calls, rpc->id)) {
        if (!rpc->error || link->state != LINK_GREETING) {
            return false;
        }
        json_t *error = wire_to_json(rpc->error);
        note_message(error, script->problem);
        problem_set(script->problem, "The server refused hello. %s", script->problem->text);
        json_decref(error);
        script->has_failed = true;
    }
    script->has_failed = script->has_failed || !(rpc->kind == RPC_RESPONSE ? relay_response : relay_event)(script, rpc);
    return true;
}

static void warn(const char *text) {
    char safe[PROBLEM_SIZE];
    text_sanitize(safe, sizeof safe, text);
    (void)fprintf(stderr, "%s\n", safe);
}

static void on_certificate_expired(void *context) {
    (void)context;
    warn(TEXT_NOTICE_OF_EXPIRY);
}

// After a move, the lines that the last server did not answer go to this one, behind any call of the link's own.
static void send_again(void *context) {
    Script *script = context;
    if (script->link.state == LINK_READY) {
        link_send(&script->link);
        for (int i = 0; i < script->owed_count; i++) {
            buffer_append(&script->link.calls.output, buffer_bytes(&script->owed[i].frame));
        }
    }
}

static void on_greeted(void *context, const Welcome *welcome) {
    (void)welcome;
    send_again(context);
}

static bool pack_line(Script *script, Bytes line, OpenLine *owed, Problem *why) {
    json_t *call = script_line_read(line, &owed->label, why);
    bool is_packed = call && script_call_pack(call, owed->id, invitation_join_secret(&script->link), &owed->frame, why);
    const Method *method =
        is_packed ? method_find(bytes_of_text(json_string_value(json_object_get(call, "method")))) : NULL;
    owed->method = method ? method->id : METHOD_COUNT;
    json_decref(call);
    return is_packed;
}

static void take_line(Script *script, LineState state, Bytes line) {
    Calls *calls = &script->link.calls;
    OpenLine *owed = &script->owed[script->owed_count++];
    Problem why;
    *owed = (OpenLine){.id = ++calls->last_id};
    bool is_sent =
        state == LINE_READY ? pack_line(script, line, owed, &why) : FAIL(&why, "it is over %d bytes", LINE_BYTES_MAX);
    if (is_sent) {
        buffer_append(&calls->output, buffer_bytes(&owed->frame));
    } else {
        problem_set(&why, "Line %" PRId64 " was not sent: %s.", script->lines.number, why.text);
        owed->refusal = json_pack("{ssso}", "code", "bad_line", "message", wire_text_to_json(bytes_of_text(why.text)));
    }
}

static bool take_lines(Script *script) {
    while (script->link.state == LINK_READY && !script->has_read_all && script->owed_count < UNANSWERED_MAX) {
        Bytes line;
        LineState state = line_reader_next(&script->lines, &line);
        if (state == LINE_AWAITED) {
            break;
        }
        line = script_line_trim(line);
        script->has_read_all = state == LINE_NONE_LEFT;
        if (state == LINE_TOO_LONG || line.length > 0) {
            take_line(script, state, line);
        }
        if (!answer_bad_lines(script)) {
            return false;
        }
    }
    return script->lines.error == 0 ||
           FAIL(script->problem, "Cannot read standard input: %s.", strerror(script->lines.error));
}

static void serve_link(Script *script) {
    int64_t deadline_ms = NEVER;
    script->now_ms = (int64_t)uv_now(&script->loop);
    // Twice, because connecting at once gives the link a greeting to send.
    for (int pass = 0; pass < 2; pass++) {
        Problem problem;
        deadline_ms = link_advance(&script->link);
        deadline_ms = sooner(deadline_ms, link_send(&script->link));
        if (!book_file_sync(&script->link, &(Recents){0}, &problem)) {
            warn(problem.text);
        }
        dialer_serve(&script->dialer);
    }
    loop_wake_at(&script->deadline, deadline_ms);
}

// False once the run is over, well or badly.
static bool converse(Script *script) {
    const Link *link = &script->link;
    if (script->has_failed || !take_lines(script)) {
        return false;
    }
    script->has_succeeded = script->has_read_all && script->owed_count == 0;
    serve_link(script);
    if (link->was_unreadable) {
        return FAIL(script->problem, "The server sent something that is not a Lanternwild frame.");
    }
    if (link->state == LINK_CLOSED && script->farewell.text[0] != '\0') {
        return FAIL(script->problem, "The server closed the connection. %s", script->farewell.text);
    }
    return link->state == LINK_CLOSED ? FAIL(script->problem, "%s", link->problem) : !script->has_succeeded;
}

static void before_sleep(uv_prepare_t *prepare) {
    if (!converse(prepare->data)) {
        uv_stop(prepare->loop);
    }
}

bool script_run(const Target *target, const char *data_folder, Trace *trace, Problem *problem) {
    static const LinkHooks hooks = {.on_greeted = on_greeted,
                                    .on_logged_in = send_again,
                                    .take_frame = take_frame,
                                    .on_certificate_expired = on_certificate_expired};
    Script script = {.problem = problem};
    if (!loop_open(&script.loop, problem)) {
        return false;
    }
    script.now_ms = (int64_t)uv_now(&script.loop);
    // It makes no `op`, and draws only its waits.
    link_init(&script.link, (LinkOwner){LINK_FOR_SCRIPT, &hooks, &script, &script.now_ms}, rng_from_seed(uv_hrtime()));
    link_open(&script.link, target);
    uv_timer_init(&script.loop, &script.deadline);
    line_reader_init(&script.lines, &script.loop);
    dialer_init(&script.dialer, &script.loop, &script.link, data_folder);
    script.dialer.tap = trace_tap(trace);
    uv_prepare_init(&script.loop, &script.before_sleep);
    script.before_sleep.data = &script;
    uv_prepare_start(&script.before_sleep, before_sleep);
    uv_run(&script.loop, UV_RUN_DEFAULT);

    dialer_close(&script.dialer);
    loop_wind_up(&script.loop);
    for (int i = 0; i < script.owed_count; i++) {
        forget_frame(&script.owed[i]);
        json_decref(script.owed[i].label);
        json_decref(script.owed[i].refusal);
    }
    line_reader_free(&script.lines);
    link_close(&script.link, "");
    return script.has_succeeded;
}
