#include "client/bot/load/crowd.h"

#include "common/base/memory.h"

#include <inttypes.h>

int64_t crowd_read_clock(Crowd *crowd) {
    enum { NS_PER_US = 1000 };
    crowd->now_us = (int64_t)(uv_hrtime() / NS_PER_US);
    return crowd->now_us;
}

void extra_hang_up(Extra *extra) {
    Visit *visit = &extra->visit;
    if (visit->stream) {
        stream_close(visit->stream);
    }
    extra->crowd->present -= visit->standing != EXTRA_AWAY;
    extra->crowd->in_flight -= extra_flights(extra);
    buffer_free(&visit->input);
    *visit = (Visit){0};
}

// Counts an error, unless the server is meant to be down, and hangs up.
static void extra_fail(Extra *extra, const char *what, const char *why) {
    Crowd *crowd = extra->crowd;
    if (crowd->phase != PHASE_AWAITING_LOSS && crowd->phase != PHASE_KNOCKING) {
        report_fault(crowd->report, "%s: %s", what, why);
    }
    extra_hang_up(extra);
}

void extra_call(Extra *extra, const Request *request, int64_t due_us) {
    Crowd *crowd = extra->crowd;
    Visit *visit = &extra->visit;
    char op[32];
    bool takes_op = method_takes_op(&methods[request->method]);
    if (takes_op) {
        text_format(op, sizeof op, "%016" PRIx64, rng_next(&crowd->rng));
    }
    visit->flights[visit->sent % FLIGHTS_MAX] = (Flight){due_us, request->method};
    rpc_write_request(&crowd->output, visit->sent++, request, takes_op ? op : NULL);
    crowd->in_flight++;
}

void extra_flush(Extra *extra) {
    Buffer *output = &extra->crowd->output;
    if (output->length > 0) {
        stream_write(extra->visit.stream, buffer_bytes(output));
        output->length = 0;
    }
}

static bool take_reply(Extra *extra, const Rpc *rpc, Problem *problem) {
    Crowd *crowd = extra->crowd;
    Visit *visit = &extra->visit;
    if (extra_flights(extra) == 0 || rpc->id != visit->answered) {
        return FAIL(problem, "a reply is out of order");
    }
    Flight flight = visit->flights[visit->answered++ % FLIGHTS_MAX];
    crowd->in_flight--;
    crowd->counts.calls++;
    if (crowd->opened_us > 0 && flight.due_us >= crowd->opened_us) {
        histogram_add(&crowd->report->reply_us, crowd->now_us - flight.due_us);
    }
    if (!rpc->error) {
        return extra_on_reply(extra, flight.method, rpc, problem);
    }
    ErrorBody error;
    if (!decode_message(rpc->error, SLOT_OF(ErrorBody, &error),
                        (Decoding){&crowd->scratch, DECODE_TOLERANT, problem})) {
        return false;
    }
    bool is_uninvited = text_equal(error.code, "bad_invitation");
    report_fault(crowd->report, "%s: %s%s", methods[flight.method].name, error.code,
                 is_uninvited ? "; ask the host for the whole join address" : "");
    return true;
}

// Most bytes are of events that nobody reads. In its shortest form an event shows its name without being unpacked.
static bool begins_unheeded_event(const Extra *extra, Bytes input) {
    enum { ARRAY_OF_THREE = 0x93, SHORT_TEXT = 0xA0, SHORT_TEXT_MAX = 31, HEAD_BYTES = 3 };
    if (input.length < HEAD_BYTES || input.data[0] != ARRAY_OF_THREE || input.data[1] != RPC_NOTIFICATION) {
        return false;
    }
    Bytes name = {input.data + HEAD_BYTES, (size_t)input.data[2] - SHORT_TEXT};
    const EventRow *event =
        name.length <= SHORT_TEXT_MAX && name.length <= input.length - HEAD_BYTES ? event_find(name) : NULL;
    return event && !extra_heeds(extra, event->id);
}

static bool take_rpc(Extra *extra, const Rpc *rpc, Problem *problem) {
    arena_clear(&extra->crowd->scratch);
    if (rpc->kind == RPC_RESPONSE) {
        return take_reply(extra, rpc, problem);
    }
    const EventRow *event = event_find(rpc->name);
    return !event || !extra_heeds(extra, event->id) || extra_on_event(extra, event->id, rpc, problem);
}

// Leaves `input` at the first frame that is not whole.
static bool take_frames(Extra *extra, Bytes *input, Problem *problem) {
    for (;;) {
        Rpc rpc = {0};
        bool is_skipped = begins_unheeded_event(extra, *input);
        FrameState state = is_skipped ? frame_scan(*input, REPLY_BYTES_MAX, &rpc.length)
                                      : rpc_read(&extra->crowd->unpacker, *input, REPLY_BYTES_MAX, &rpc);
        if (state != FRAME_WHOLE) {
            return state == FRAME_PARTIAL || FAIL(problem, "a frame is malformed");
        }
        if (!is_skipped && !take_rpc(extra, &rpc, problem)) {
            return false;
        }
        *input = bytes_after(*input, rpc.length);
    }
}

static void on_received(Extra *extra, Bytes bytes) {
    Buffer *held = &extra->visit.input;
    Problem problem;
    crowd_read_clock(extra->crowd);
    extra->crowd->counts.bytes[extra->part] += (int64_t)bytes.length;
    if (held->length > 0) {
        buffer_append(held, bytes);
        bytes = buffer_bytes(held);
    }
    if (!take_frames(extra, &bytes, &problem)) {
        extra->crowd->output.length = 0; // a call that an earlier frame led to
        extra_fail(extra, "from the server", problem.text);
        return;
    }
    if (held->length > 0) {
        buffer_consume(held, held->length - bytes.length);
    } else {
        buffer_append(held, bytes);
    }
    extra_go_on(extra);
}

static void on_ended(Extra *extra, int error) {
    extra->visit.stream = NULL;
    extra_fail(extra, "connection lost", uv_strerror(error));
}

static void on_secured(Extra *extra, const TlsPeer *peer) {
    const char *expected = extra->crowd->address->fingerprint;
    if (expected[0] != '\0' && !text_equal(expected, peer->fingerprint)) {
        extra_fail(extra, "TLS", "the server's key does not match the fingerprint");
    } else {
        extra_enter(extra, peer->vouching == VOUCHING_VALID);
    }
}

static void on_connect(uv_connect_t *request, int error) {
    static const StreamEvents stream_events = {on_received, on_ended};
    Extra *extra = request->data;
    free(request);
    if (error == UV_ECANCELED) {
        return; // it has hung up already
    }
    Crowd *crowd = extra->crowd;
    if (error != 0) {
        extra_fail(extra, "cannot connect", uv_strerror(error));
        return;
    }
    if (crowd->phase == PHASE_KNOCKING) {
        crowd->first_connect_us = crowd_read_clock(crowd);
    }
    if (crowd->is_plain) {
        stream_start(extra->visit.stream, &stream_events, extra);
        extra_enter(extra, true); // on loopback
    } else {
        stream_start_secure(extra->visit.stream, crowd->address->host, on_secured, &stream_events, extra);
    }
}

void extra_dial(Extra *extra) {
    Crowd *crowd = extra->crowd;
    uv_connect_t *request = NEW(uv_connect_t);
    request->data = extra;
    extra->visit = (Visit){.standing = EXTRA_DIALLING, .stream = stream_create(crowd->loop, TRANSPORT_TCP)};
    crowd->present++;
    int error = uv_tcp_connect(request, (uv_tcp_t *)stream_handle(extra->visit.stream),
                               (const struct sockaddr *)&crowd->socket_address, on_connect);
    if (error != 0) {
        on_connect(request, error);
    }
}
