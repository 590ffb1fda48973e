#include "client/bot/conform/probe.h"

#include "client/session/login.h"

#include <assert.h>
#include <inttypes.h>
#include <uv.h>

enum { RETRY_AFTER_MS_MAX = 65 * 1000, MARK_NIL = 0xC0, MARK_FIXMAP = 0x80, MARK_MAP16 = 0xDE, MARK_MAP32 = 0xDF };

static void secure(Probe *probe) {
    Exam *exam = probe->exam;
    char *pinned = exam->address.fingerprint;
    TlsPeer peer;
    if (!socket_secure(&probe->socket, exam->address.host, exam_step_deadline(exam), &peer)) {
        exam_stop(exam, OUTCOME_ABORTED, "No secure connection could be made. Without TLS, give --no-tls.");
    }
    if (pinned[0] != '\0' && !text_equal(pinned, peer.fingerprint)) {
        exam_stop(exam, OUTCOME_ABORTED, "The server's key is %s, not %s.", peer.fingerprint, pinned);
    }
    if (!address_secret_for(&exam->address, peer.ca_verdict == CA_VERDICT_VALID)) {
        exam->address.secret[0] = '\0'; // before the pin below makes it look as though the address had a fingerprint
    }
    text_copy(pinned, FINGERPRINT_SIZE, peer.fingerprint);
}

static void open_socket(Probe *probe, const Address *address) {
    Exam *exam = probe->exam;
    Problem problem;
    if (!socket_open(&probe->socket, address, exam_step_deadline(exam), &problem)) {
        exam_stop(exam, OUTCOME_ABORTED, "%s", problem.text);
    }
    if (!exam->is_plain) {
        secure(probe);
    } else if (!probe->socket.is_loopback && exam->address.secret[0] != '\0') {
        exam_stop(exam, OUTCOME_ABORTED, "A join address's secret is not sent over a network without TLS.");
    }
}

Probe *probe_connect(Exam *exam) {
    assert(exam->probe_count < PROBES_MAX);
    Probe *probe = &exam->probes[exam->probe_count++];
    *probe = (Probe){.exam = exam};
    open_socket(probe, &exam->address);
    return probe;
}

Probe *probe_greet(Exam *exam) {
    Probe *probe = probe_connect(exam);
    CALL(probe, hello, {.protocol = PROTOCOL_VERSION});
    return probe;
}

static _Noreturn void time_out(Exam *exam, const char *awaited) {
    exam_stop(exam, ++exam->timeouts < TIMEOUTS_MAX ? OUTCOME_FAILED : OUTCOME_ABORTED, "Timed out waiting for %s.",
              awaited);
}

// A write that finds the connection closed is no failure yet: what the server said first may be the right answer.
static void write_bytes(Probe *probe, Bytes bytes) {
    if (socket_write(&probe->socket, bytes, exam_step_deadline(probe->exam)) == SOCKET_TIMED_OUT) {
        time_out(probe->exam, "the server to read");
    }
}

void probe_send(Probe *probe, Bytes bytes) {
    probe->last_sent = exam_keep(probe->exam, bytes);
    write_bytes(probe, bytes);
}

// Takes the next frame out of the input. False at the end of the stream.
static bool next_frame(Probe *probe, int64_t deadline_ms, const char *awaited, Rpc *rpc, Bytes *frame) {
    Exam *exam = probe->exam;
    Buffer *input = &probe->socket.input;
    FrameState state = FRAME_PARTIAL;
    while ((state = rpc_read(&exam->unpacker, buffer_bytes(input), REPLY_BYTES_MAX, rpc)) == FRAME_PARTIAL) {
        if (probe->has_ended) {
            EXPECT(exam, input->length == 0, "The server hung up in the middle of a frame.");
            return false;
        }
        SocketState read = socket_read(&probe->socket, deadline_ms);
        if (read == SOCKET_TIMED_OUT) {
            time_out(exam, awaited);
        }
        probe->has_ended = read == SOCKET_ENDED;
    }
    EXPECT(exam, state == FRAME_WHOLE && rpc->kind != RPC_REQUEST,
           "In place of %s came bytes that are no reply or event, or are too large or deep, beginning with 0x%02x.",
           awaited, input->data[0]);
    exam->bytes_received += rpc->length;
    EXPECT(exam, exam->bytes_received <= CHECK_BYTES_MAX, "The server sent over %d bytes.", CHECK_BYTES_MAX);
    // An Rpc points into its bytes, so it is opened again from a copy that will stay put.
    *frame = exam_keep(exam, (Bytes){input->data, rpc->length});
    buffer_consume(input, frame->length);
    return rpc_read(&exam->unpacker, *frame, REPLY_BYTES_MAX, rpc) == FRAME_WHOLE;
}

static const Event *take_at(Probe *probe, int place) {
    const Event *event = probe->heard[place];
    probe->heard_count--;
    for (int i = place; i < probe->heard_count; i++) {
        probe->heard[i] = probe->heard[i + 1];
    }
    return event;
}

// A later server may add events and words, so those that the tables lack are passed over.
static void hear(Probe *probe, const Rpc *rpc) {
    Exam *exam = probe->exam;
    const EventRow *row = event_find(rpc->name);
    if (!row) {
        return;
    }
    Problem problem;
    Event *event = ARENA_ARRAY(&exam->arena, Event, 1);
    Decoding decoding = {&exam->arena, DECODE_TOLERANT, &problem};
    event->id = row->id;
    EXPECT(exam, rpc_decode_params(rpc, (MessageSlot){row->params(), &event->params}, decoding), "In the event %s, %s",
           row->name, problem.text);
    if (event->id == EVENT_session_closed && event->params.session_closed.reason == CLOSE_MOVED) {
        probe->moved_to = event->params.session_closed.address;
        EXPECT(exam, probe->moved_to != NULL, "session.closed says moved, but has no address.");
        return;
    }
    if (probe->heard_count == HEARD_MAX) {
        take_at(probe, 0);
    }
    probe->heard[probe->heard_count++] = event;
}

static _Noreturn void report_hang_up(Probe *probe, const char *awaited) {
    const AnyEvent *farewell = probe_take(probe, EVENT_session_closed);
    exam_stop(probe->exam, OUTCOME_FAILED, "The server hung up before %s. %s", awaited,
              farewell ? farewell->session_closed.message : "It gave no reason.");
}

// The last of a reply's four parts, as it travelled. The decoder forgives nil for a map, which a check must not.
static Bytes result_of(Bytes frame) {
    enum { MARK_ARRAY16 = 0xDC, MARK_ARRAY32 = 0xDD };
    size_t header = frame.data[0] == MARK_ARRAY16 ? 3 : 1;
    Bytes rest = bytes_after(frame, frame.data[0] == MARK_ARRAY32 ? 5 : header);
    for (int part = 0; part < 3; part++) {
        size_t length = 0;
        frame_scan(rest, REPLY_BYTES_MAX, &length);
        rest = bytes_after(rest, length);
    }
    return rest;
}

static const Response *read_reply(Exam *exam, const Rpc *rpc, Bytes result, const char *name) {
    Problem problem;
    Decoding decoding = {&exam->arena, DECODE_TOLERANT, &problem};
    const Method *method = method_find(bytes_of_text(name));
    Response *reply = ARENA_ARRAY(&exam->arena, Response, 1);
    *reply = (Response){.exam = exam, .method = name, .is_refused = rpc->error != NULL, .result_length = result.length};
    uint8_t mark = result.data[0];
    if (reply->is_refused) {
        EXPECT(exam, decode_message(rpc->error, SLOT_OF(ErrorBody, &reply->error), decoding), "In the error of %s, %s",
               name, problem.text);
        EXPECT(exam, mark == MARK_NIL, "The reply to %s has both an error and a result.", name);
    } else {
        EXPECT(exam, (mark & 0xF0U) == MARK_FIXMAP || mark == MARK_MAP16 || mark == MARK_MAP32,
               "The result of %s is not a map.", name);
        EXPECT(exam, !method || decode_message(rpc->body, (MessageSlot){method->result(), &reply->result}, decoding),
               "In the result of %s, %s", name, problem.text);
    }
    return reply;
}

static const Response *take_reply(Probe *probe, const Response *reply) {
    const Method *method = method_find(bytes_of_text(reply->method));
    if (reply->is_refused && error_find(reply->error.code) == ERROR_MOVED) {
        probe->moved_to = reply->error.address;
        EXPECT(probe->exam, probe->moved_to != NULL, "%s was refused with moved, but no address.", reply->method);
        return NULL;
    }
    if (!reply->is_refused && method && method_gives_token(method->id)) {
        probe->token = reply->result.account_login.token;
    }
    return reply;
}

// NULL if the server moves the probe instead.
static const Response *await_here(Probe *probe, CallId id, const char *method) {
    Exam *exam = probe->exam;
    int64_t deadline_ms = exam_step_deadline(exam);
    char awaited[64];
    Rpc rpc;
    Bytes frame;
    text_format(awaited, sizeof awaited, "the reply to %s", method);
    while (next_frame(probe, deadline_ms, awaited, &rpc, &frame)) {
        if (rpc.kind == RPC_RESPONSE) {
            EXPECT(exam, rpc.id == id, "A reply with id %" PRIu32 " came where %s, with id %" PRIu32 ", was due.",
                   rpc.id, awaited, id);
            return take_reply(probe, read_reply(exam, &rpc, result_of(frame), method));
        }
        hear(probe, &rpc);
        if (probe->moved_to) {
            return NULL;
        }
    }
    report_hang_up(probe, awaited);
}

// A call that comes before those of the check, at the server that it has moved to. False if it is moved again.
static bool greet_with(Probe *probe, const Request *request) {
    Buffer frame = {0};
    rpc_write_request(&frame, 0, request, NULL);
    Bytes kept = exam_keep(probe->exam, buffer_bytes(&frame));
    buffer_free(&frame);
    write_bytes(probe, kept);
    const Response *reply = await_here(probe, 0, methods[request->method].name);
    return reply && reply_result(reply);
}

// Over TLS the next server must show the same key. Without it, both must be on this machine.
static void follow_moves(Probe *probe) {
    Exam *exam = probe->exam;
    while (probe->moved_to) {
        Address address;
        Problem problem;
        EXPECT(exam, address_parse(probe->moved_to, &address, &problem), "In a move: %s", problem.text);
        EXPECT(exam, ++probe->moves <= MOVES_IN_A_ROW_MAX, "The servers keep pointing to one another.");
        EXPECT(exam, !exam->is_plain || (probe->socket.is_loopback && host_is_loopback(address.host)),
               "Without TLS, a move to %s is not followed.", address_text(&address).text);
        socket_close(&probe->socket);
        probe->socket = (Socket){0};
        probe->moved_to = NULL;
        probe->has_ended = false;
        open_socket(probe, &address);
        if (greet_with(probe, REQUEST(hello, {.protocol = PROTOCOL_VERSION})) && probe->token) {
            greet_with(probe, REQUEST(account_resume, {probe->token}));
        }
    }
}

const Response *probe_await(Probe *probe, CallId id, const char *method) {
    const Response *reply = NULL;
    while (!(reply = await_here(probe, id, method))) {
        follow_moves(probe);
        write_bytes(probe, probe->last_sent);
    }
    return reply;
}

// An answered id is free again, so a retry sends the same bytes.
static const Response *ask_draft(Probe *probe, const char *method) {
    Exam *exam = probe->exam;
    for (;;) {
        probe_send(probe, buffer_bytes(&exam->draft));
        const Response *reply = probe_await(probe, probe->last_id, method);
        if (!reply->is_refused || error_find(reply->error.code) != ERROR_RATE_LIMITED) {
            exam->draft.length = 0;
            return reply;
        }
        int wait_ms = reply->error.retry_after_ms;
        expect_between(exam, "With rate_limited, retry_after_ms", wait_ms, 1, RETRY_AFTER_MS_MAX);
        if (socket_now_ms() + wait_ms >= exam->deadline_ms) {
            time_out(exam, "a rate limit to lift");
        }
        uv_sleep((unsigned)wait_ms);
    }
}

const Response *probe_ask(Probe *probe, const Request *request, const char *op) {
    probe->exam->draft.length = 0;
    rpc_write_request(&probe->exam->draft, ++probe->last_id, request, op);
    return ask_draft(probe, methods[request->method].name);
}

const Response *probe_ask_raw(Probe *probe, const char *method, Bytes params) {
    Buffer *draft = &probe->exam->draft;
    draft->length = 0;
    encode_array_header(draft, 4);
    encode_integer(draft, RPC_REQUEST);
    encode_integer(draft, ++probe->last_id);
    encode_text(draft, method);
    buffer_append(draft, params);
    return ask_draft(probe, method);
}

const AnyResult *reply_result(const Response *reply) {
    EXPECT(reply->exam, !reply->is_refused, "%s was refused with %s: %s", reply->method, reply->error.code,
           reply->error.message);
    return &reply->result;
}

const ErrorBody *reply_refusal(const Response *reply, ErrorCode code) {
    const char *due = errors[code].code;
    EXPECT(reply->exam, reply->is_refused, "%s succeeded where %s was due.", reply->method, due);
    EXPECT(reply->exam, text_equal(reply->error.code, due), "%s was refused with %s where %s was due: %s",
           reply->method, reply->error.code, due, reply->error.message);
    return &reply->error;
}

const AnyEvent *probe_take(Probe *probe, EventId id) {
    for (int i = 0; i < probe->heard_count; i++) {
        if (probe->heard[i]->id == id) {
            return &take_at(probe, i)->params;
        }
    }
    return NULL;
}

const AnyEvent *probe_await_event(Probe *probe, EventId id) {
    int64_t deadline_ms = exam_step_deadline(probe->exam);
    const AnyEvent *event = NULL;
    while (!(event = probe_take(probe, id))) {
        Rpc rpc;
        Bytes frame;
        if (!next_frame(probe, deadline_ms, events[id].name, &rpc, &frame)) {
            report_hang_up(probe, events[id].name);
        }
        EXPECT(probe->exam, rpc.kind == RPC_NOTIFICATION, "A reply came where the event %s was due.", events[id].name);
        hear(probe, &rpc);
        follow_moves(probe);
    }
    return event;
}

void probe_await_farewell(Probe *probe, CloseReason reason) {
    Exam *exam = probe->exam;
    Rpc rpc;
    Bytes frame;
    CloseReason given = probe_await_event(probe, EVENT_session_closed)->session_closed.reason;
    expect_text(exam, "The reason in session.closed", close_reason_words.list[given], close_reason_words.list[reason]);
    EXPECT(exam, !next_frame(probe, exam_step_deadline(exam), "the connection to close", &rpc, &frame),
           "A frame came after session.closed.");
}
