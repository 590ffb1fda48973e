#include "client/bot/conform/line.h"

#include "proto/net/dial.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>
#include <uv.h>

enum { CHUNK_SIZE = 16 * 1024, NS_PER_MS = 1000 * 1000 };

int64_t line_now_ms(void) {
    return (int64_t)(uv_hrtime() / NS_PER_MS);
}

// False once the deadline has passed, even if the socket is ready, so that a flood cannot keep the caller.
static bool await_ready(int fd, short wanted, int64_t deadline_ms) {
    for (int64_t left_ms = 0; (left_ms = deadline_ms - line_now_ms()) > 0;) {
        if (poll(&(struct pollfd){.fd = fd, .events = wanted}, 1, (int)left_ms) > 0) {
            return true;
        }
    }
    return false;
}

bool line_open(Line *line, const Address *address, int64_t deadline_ms, Problem *problem) {
    struct sockaddr_storage peer;
    line->fd = dial_and_wait(address, DIAL_ANYWHERE, (int)(deadline_ms - line_now_ms()));
    line->is_open = line->fd >= 0;
    if (!line->is_open) {
        dial_explain(line->fd, address_text(address).text, problem);
        return false;
    }
    setsockopt(line->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    line->is_loopback = getpeername(line->fd, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) == 0 &&
                        socket_address_is_loopback((struct sockaddr *)&peer);
    return true;
}

static LineState send_all(const Line *line, Bytes bytes, int64_t deadline_ms) {
    while (bytes.length > 0) {
        if (!await_ready(line->fd, POLLOUT, deadline_ms)) {
            return LINE_TIMED_OUT;
        }
        ssize_t sent = send(line->fd, bytes.data, bytes.length, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            return LINE_ENDED;
        }
        bytes = bytes_after(bytes, sent > 0 ? (size_t)sent : 0);
    }
    return LINE_OK;
}

static LineState send_tls_output(const Line *line, int64_t deadline_ms) {
    LineState state = send_all(line, tls_output(), deadline_ms);
    tls_clear_output();
    return state;
}

LineState line_write(Line *line, Bytes bytes, int64_t deadline_ms) {
    if (!line->tls) {
        return send_all(line, bytes, deadline_ms);
    }
    bool is_sealed = tls_write(line->tls, bytes);
    LineState state = send_tls_output(line, deadline_ms);
    return is_sealed ? state : LINE_ENDED;
}

static LineState unseal(Line *line, Bytes sealed, int64_t deadline_ms) {
    TlsEvent event = TLS_NEEDS_INPUT;
    do {
        Bytes plain = {0};
        event = tls_advance(line->tls, &sealed, &plain);
        line->is_secured |= event == TLS_SECURED;
        if (event == TLS_RECEIVED) {
            buffer_append(&line->input, plain);
        }
    } while (event == TLS_SECURED || event == TLS_RECEIVED);
    LineState state = send_tls_output(line, deadline_ms);
    return event == TLS_NEEDS_INPUT ? state : LINE_ENDED;
}

LineState line_read(Line *line, int64_t deadline_ms) {
    uint8_t chunk[CHUNK_SIZE];
    if (!await_ready(line->fd, POLLIN, deadline_ms)) {
        return LINE_TIMED_OUT;
    }
    ssize_t length = read(line->fd, chunk, sizeof chunk);
    if (length <= 0) {
        return length < 0 && (errno == EAGAIN || errno == EINTR) ? LINE_OK : LINE_ENDED;
    }
    if (line->tls) {
        return unseal(line, (Bytes){chunk, (size_t)length}, deadline_ms);
    }
    buffer_append(&line->input, (Bytes){chunk, (size_t)length});
    return LINE_OK;
}

bool line_secure(Line *line, const char *host, int64_t deadline_ms, TlsPeer *peer) {
    line->tls = tls_connect(host);
    LineState state = line->tls ? unseal(line, (Bytes){0}, deadline_ms) : LINE_ENDED;
    while (state == LINE_OK && !line->is_secured) {
        state = line_read(line, deadline_ms);
    }
    return line->is_secured && tls_identify_server(line->tls, peer);
}

void line_close(Line *line) {
    if (line->is_open) {
        close(line->fd);
    }
    if (line->tls) {
        tls_free(line->tls);
    }
    buffer_free(&line->input);
    *line = (Line){0};
}
