#include "proto/net/stream.h"

#include "common/base/memory.h"
#include "proto/net/handshakes.h"
#include "proto/net/platform.h"
#include "proto/net/read_buffers.h"

enum { HANDSHAKE_READ_BYTES = 4 * 1024, KERNEL_UNSENT_BYTES_MAX = 128 * 1024 };

typedef enum Phase { PHASE_PLAIN, PHASE_UNDECIDED, PHASE_HANDSHAKE, PHASE_SECURE } Phase;

// What a stream needs only until it is known how to speak to the peer.
typedef struct Handshake {
    Buffer early; // written meanwhile

    // A server's.
    TlsCredentials *offered;
    Workers *workers;
    HandshakeStep *step; // while a worker has the stream's Tls
} Handshake;

// What finishing needs, kept apart because few streams are finishing at once.
typedef struct Finish {
    uv_timer_t deadline;
    uv_shutdown_t shutdown;
    bool has_sent_all;
} Finish;

struct Stream {
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    } uv;
    const StreamEvents *events; // NULL once the owner has let go
    StreamOwner *owner;
    StreamHalfClosed *half_closed;
    SendQueue queue;
    Tls *tls;
    StreamSecured *secured; // a client's
    Handshake *handshake;
    Finish *finish;
    Phase phase;
    int error;
    bool has_read_all;
    bool is_paused;
};

static void free_finish(uv_handle_t *deadline) {
    free(deadline);
}

static void end_handshake(Stream *stream) {
    if (stream->handshake) {
        credentials_release(stream->handshake->offered);
        buffer_free(&stream->handshake->early);
        free(stream->handshake);
        stream->handshake = NULL;
    }
}

static void on_closed(uv_handle_t *handle) {
    Stream *stream = handle->data;
    if (stream->events) {
        stream->events->ended(stream->owner, stream->error);
    }
    if (stream->finish) {
        uv_close((uv_handle_t *)&stream->finish->deadline, free_finish);
    }
    tls_free(stream->tls);
    end_handshake(stream);
    free(stream);
}

static bool has_ended(const Stream *stream) {
    return uv_is_closing(&stream->uv.handle);
}

static void end(Stream *stream, int error) {
    if (!has_ended(stream)) {
        stream->error = error;
        if (stream->handshake && stream->handshake->step) {
            handshake_step_abandon(stream->handshake->step);
            stream->tls = NULL;
        }
        send_queue_close(&stream->queue);
        uv_close(&stream->uv.handle, on_closed);
    }
}

static void on_send_queue_failed(uv_stream_t *socket, int error) {
    end(socket->data, error);
}

Stream *stream_create(uv_loop_t *loop, Transport transport) {
    Stream *stream = NEW(Stream);
    if (transport == TRANSPORT_TCP) {
        uv_tcp_init(loop, &stream->uv.tcp);
    } else {
        uv_pipe_init(loop, &stream->uv.pipe, 0);
    }
    stream->uv.handle.data = stream;
    stream->queue = (SendQueue){.socket = &stream->uv.stream, .failed = on_send_queue_failed};
    return stream;
}

uv_stream_t *stream_handle(Stream *stream) {
    return &stream->uv.stream;
}

void stream_stand_alone(Stream *stream) {
    stream->queue.stands_alone = true;
}

bool stream_is_secure(const Stream *stream) {
    return stream->phase == PHASE_SECURE;
}

static bool is_settled(const Stream *stream) {
    return stream->phase == PHASE_PLAIN || stream->phase == PHASE_SECURE;
}

static void send_tls_output(Stream *stream) {
    send_queue_write(&stream->queue, tls_output());
    tls_clear_output();
}

void stream_write(Stream *stream, Bytes bytes) {
    if (bytes.length == 0 || has_ended(stream)) {
        return;
    }
    if (stream->phase == PHASE_PLAIN) {
        send_queue_write(&stream->queue, bytes);
    } else if (stream->phase == PHASE_SECURE) {
        if (!tls_write(stream->tls, bytes)) {
            end(stream, UV_EPROTO);
        }
        send_tls_output(stream);
    } else if (stream->secured) {
        end(stream, UV_ENOTCONN); // it could be a password, and nobody has judged the server yet
    } else if (stream->handshake->early.length + bytes.length > STREAM_EARLY_BYTES_MAX) {
        end(stream, UV_ENOBUFS);
    } else {
        buffer_append(&stream->handshake->early, bytes);
    }
}

static void on_sent_all(uv_shutdown_t *request, int error) {
    Stream *stream = request->handle->data;
    stream->finish->has_sent_all = true;
    if (error != 0 || stream->has_read_all) {
        end(stream, UV_EOF);
    }
}

// Reading goes on until the peer closes too: closing over unread input would reset the connection, and could take the
// last message with it.
static void stop_writing(Stream *stream) {
    if (stream->phase == PHASE_SECURE) {
        tls_write_close(stream->tls);
        send_tls_output(stream);
    }
    if (has_ended(stream) || uv_shutdown(&stream->finish->shutdown, &stream->uv.stream, on_sent_all) != 0) {
        end(stream, UV_EOF);
    }
}

static void on_finish_deadline(uv_timer_t *deadline) {
    end(deadline->data, UV_ETIMEDOUT);
}

// It is now known how to speak to the peer, so what was waiting can go.
static void settle(Stream *stream, Phase phase) {
    stream->phase = phase;
    stream_write(stream, buffer_bytes(&stream->handshake->early));
    end_handshake(stream);
    if (stream->finish) {
        stop_writing(stream);
    }
}

static void decide(Stream *stream, bool is_tls) {
    if (stream->finish) {
        uv_timer_start(&stream->finish->deadline, on_finish_deadline, STREAM_FINISH_MS, 0);
    }
    if (is_tls) {
        stream->phase = PHASE_HANDSHAKE;
    } else {
        settle(stream, PHASE_PLAIN);
    }
}

static void on_secured(Stream *stream) {
    TlsPeer peer;
    settle(stream, PHASE_SECURE);
    if (!stream->secured || !stream->events || has_ended(stream)) {
        return;
    }
    if (tls_identify_server(stream->tls, &peer)) {
        stream->secured(stream->owner, &peer);
    } else {
        end(stream, UV_EPROTO);
    }
}

static void deliver(Stream *stream, Bytes bytes) {
    if (stream->events && !has_ended(stream)) {
        stream->events->received(stream->owner, bytes);
    }
}

// A peer that has stopped writing may still be reading.
static void end_input(Stream *stream) {
    bool has_more_to_send = stream->finish ? !stream->finish->has_sent_all : stream->half_closed != NULL;
    if (!has_more_to_send || !is_settled(stream)) {
        end(stream, UV_EOF);
        return;
    }
    stream->has_read_all = true;
    uv_read_stop(&stream->uv.stream);
    if (stream->events) {
        stream->half_closed(stream->owner);
    }
}

// A finishing stream completes its handshake, so that a refusal can be read, and discards what follows.
static void advance_tls(Stream *stream, Bytes input) {
    while (!has_ended(stream) && !(stream->finish && is_settled(stream))) {
        Bytes plain;
        TlsEvent event = tls_advance(stream->tls, &input, &plain);
        send_tls_output(stream);
        switch (event) {
        case TLS_NEEDS_INPUT: return;
        case TLS_SECURED: on_secured(stream); break;
        case TLS_RECEIVED: deliver(stream, plain); break;
        case TLS_CLOSED: end_input(stream); return;
        case TLS_FAILED: end(stream, UV_EPROTO); break;
        }
    }
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
    ReadBuffers *buffers = read_buffers();
    (void)suggested;
    *buffer = uv_buf_init(buffers->socket, is_settled(handle->data) ? sizeof buffers->socket : HANDSHAKE_READ_BYTES);
}

static void start_reading(Stream *stream);

static void on_handshake_stepped(void *subject, const HandshakeOutcome *outcome) {
    Stream *stream = subject;
    stream->handshake->step = NULL;
    start_reading(stream);
    send_queue_write(&stream->queue, outcome->reply);
    if (outcome->event == TLS_SECURED) {
        on_secured(stream);
        advance_tls(stream, outcome->unread);
    } else if (outcome->event != TLS_NEEDS_INPUT) {
        end(stream, outcome->event == TLS_CLOSED ? UV_EOF : UV_EPROTO);
    }
}

// Nothing more is read until the worker is done, so a peer can have only one step waiting.
static void step_handshake(Stream *stream, Bytes input) {
    Handshake *handshake = stream->handshake;
    if (stream->tls || (stream->tls = tls_accept(handshake->offered))) {
        uv_read_stop(&stream->uv.stream);
        handshake->step = handshake_step_begin(handshake->workers, stream->tls, input, on_handshake_stepped, stream);
    } else {
        end(stream, UV_EPROTO);
    }
}

static void receive(Stream *stream, Bytes bytes) {
    if (stream->phase == PHASE_UNDECIDED) {
        decide(stream, bytes.data[0] == TLS_FIRST_BYTE);
    }
    if (stream->phase == PHASE_PLAIN) {
        deliver(stream, bytes);
    } else if (stream->handshake && stream->handshake->offered) {
        step_handshake(stream, bytes);
    } else {
        advance_tls(stream, bytes);
    }
}

static void on_read(uv_stream_t *handle, ssize_t length, const uv_buf_t *buffer) {
    Stream *stream = handle->data;
    if (length == UV_EOF) {
        end_input(stream);
    } else if (length < 0) {
        end(stream, (int)length);
    } else if (length > 0) {
        receive(stream, (Bytes){(const uint8_t *)buffer->base, (size_t)length});
    }
}

static void start_reading(Stream *stream) {
    int error = uv_read_start(&stream->uv.stream, lend_buffer, on_read);
    if (error != 0) {
        end(stream, error);
    }
}

void stream_pause(Stream *stream) {
    stream->is_paused = true;
    uv_read_stop(&stream->uv.stream);
}

void stream_resume(Stream *stream) {
    if (stream->is_paused && !stream->has_read_all && !has_ended(stream)) {
        start_reading(stream);
    }
    stream->is_paused = false;
}

// Left alone, the kernel takes a quarter of an hour to give up on a peer, and holds megabytes for one that does not
// read.
static void tune(uv_tcp_t *tcp) {
    uv_os_fd_t fd = -1;
    uv_tcp_nodelay(tcp, 1);
    uv_tcp_keepalive(tcp, 1, STREAM_KEEPALIVE_S);
    uv_fileno((uv_handle_t *)tcp, &fd);
    platform_limit_tcp(fd,
                       (TcpLimits){STREAM_PROBE_EVERY_S, (STREAM_DEAD_S - STREAM_KEEPALIVE_S) / STREAM_PROBE_EVERY_S,
                                   STREAM_DEAD_S * 1000, KERNEL_UNSENT_BYTES_MAX});
}

void stream_start(Stream *stream, const StreamEvents *events, StreamOwner *owner) {
    stream->events = events;
    stream->owner = owner;
    if (stream->uv.handle.type == UV_TCP) {
        tune(&stream->uv.tcp);
    }
    start_reading(stream);
}

void stream_allow_half_close(Stream *stream, StreamHalfClosed *half_closed) {
    stream->half_closed = half_closed;
}

void stream_offer_tls(Stream *stream, TlsCredentials *credentials, Workers *workers) {
    stream->phase = PHASE_UNDECIDED;
    stream->handshake = NEW(Handshake);
    stream->handshake->offered = credentials_share(credentials);
    stream->handshake->workers = workers;
}

void stream_start_secure(Stream *stream, const char *host, StreamSecured *secured, const StreamEvents *events,
                         StreamOwner *owner) {
    stream->phase = PHASE_HANDSHAKE;
    stream->handshake = NEW(Handshake);
    stream->secured = secured;
    stream_start(stream, events, owner);
    if ((stream->tls = tls_connect(host))) {
        advance_tls(stream, (Bytes){0});
    } else {
        end(stream, UV_EPROTO);
    }
}

// A TLS client speaks first and at once, so a silent peer is a plain one.
static void on_silence(uv_timer_t *deadline) {
    decide(deadline->data, false);
}

void stream_finish(Stream *stream) {
    stream->events = NULL;
    stream_resume(stream);
    if (has_ended(stream)) {
        return;
    }
    stream->finish = NEW(Finish);
    uv_timer_init(stream->uv.handle.loop, &stream->finish->deadline);
    stream->finish->deadline.data = stream;
    if (stream->phase == PHASE_UNDECIDED) {
        uv_timer_start(&stream->finish->deadline, on_silence, STREAM_FIRST_BYTE_MS, 0);
    } else {
        uv_timer_start(&stream->finish->deadline, on_finish_deadline,
                       stream->has_read_all ? STREAM_HALF_CLOSED_FINISH_MS : STREAM_FINISH_MS, 0);
    }
    if (is_settled(stream)) {
        stop_writing(stream);
    }
}

void stream_close(Stream *stream) {
    stream->events = NULL;
    end(stream, 0);
}
