#include "client/bot/conform/socket.h"

#include "proto/net/dial.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>
#include <uv.h>

enum { CHUNK_SIZE = 16 * 1024, NS_PER_MS = 1000 * 1000 };

int64_t socket_now_ms(void) {
    return (int64_t)(uv_hrtime() / NS_PER_MS);
}

// False once the deadline has passed, even if the socket is ready, so that a flood cannot keep the caller.
static bool await_ready(int fd, short wanted, int64_t deadline_ms) {
    for (int64_t left_ms = 0; (left_ms = deadline_ms - socket_now_ms()) > 0;) {
        if (poll(&(struct pollfd){.fd = fd, .events = wanted}, 1, (int)left_ms) > 0) {
            return true;
        }
    }
    return false;
}

bool socket_open(Socket *sock, const Address *address, int64_t deadline_ms, Problem *problem) {
    struct sockaddr_storage peer;
    sock->fd = dial_and_wait(address, DIAL_ANYWHERE, (int)(deadline_ms - socket_now_ms()));
    sock->is_open = sock->fd >= 0;
    if (!sock->is_open) {
        dial_explain(sock->fd, address_text(address).text, problem);
        return false;
    }
    setsockopt(sock->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    sock->is_loopback = getpeername(sock->fd, (struct sockaddr *)&peer, &(socklen_t){sizeof peer}) == 0 &&
                        socket_address_is_loopback((struct sockaddr *)&peer);
    return true;
}

static SocketState send_all(const Socket *sock, Bytes bytes, int64_t deadline_ms) {
    while (bytes.length > 0) {
        if (!await_ready(sock->fd, POLLOUT, deadline_ms)) {
            return SOCKET_TIMED_OUT;
        }
        ssize_t sent = send(sock->fd, bytes.data, bytes.length, MSG_NOSIGNAL);
        if (sent < 0 && errno != EAGAIN && errno != EINTR) {
            return SOCKET_ENDED;
        }
        bytes = bytes_after(bytes, sent > 0 ? (size_t)sent : 0);
    }
    return SOCKET_OK;
}

static SocketState send_tls_output(const Socket *sock, int64_t deadline_ms) {
    SocketState state = send_all(sock, tls_output(), deadline_ms);
    tls_clear_output();
    return state;
}

SocketState socket_write(Socket *sock, Bytes bytes, int64_t deadline_ms) {
    if (!sock->tls) {
        return send_all(sock, bytes, deadline_ms);
    }
    bool is_sealed = tls_write(sock->tls, bytes);
    SocketState state = send_tls_output(sock, deadline_ms);
    return is_sealed ? state : SOCKET_ENDED;
}

static SocketState unseal(Socket *sock, Bytes sealed, int64_t deadline_ms) {
    TlsEvent event = TLS_NEEDS_INPUT;
    do {
        Bytes plain = {0};
        event = tls_advance(sock->tls, &sealed, &plain);
        sock->is_secured |= event == TLS_SECURED;
        if (event == TLS_RECEIVED) {
            buffer_append(&sock->input, plain);
        }
    } while (event == TLS_SECURED || event == TLS_RECEIVED);
    SocketState state = send_tls_output(sock, deadline_ms);
    return event == TLS_NEEDS_INPUT ? state : SOCKET_ENDED;
}

SocketState socket_read(Socket *sock, int64_t deadline_ms) {
    uint8_t chunk[CHUNK_SIZE];
    if (!await_ready(sock->fd, POLLIN, deadline_ms)) {
        return SOCKET_TIMED_OUT;
    }
    ssize_t length = read(sock->fd, chunk, sizeof chunk);
    if (length <= 0) {
        return length < 0 && (errno == EAGAIN || errno == EINTR) ? SOCKET_OK : SOCKET_ENDED;
    }
    if (sock->tls) {
        return unseal(sock, (Bytes){chunk, (size_t)length}, deadline_ms);
    }
    buffer_append(&sock->input, (Bytes){chunk, (size_t)length});
    return SOCKET_OK;
}

bool socket_secure(Socket *sock, const char *host, int64_t deadline_ms, TlsPeer *peer) {
    sock->tls = tls_connect(host);
    SocketState state = sock->tls ? unseal(sock, (Bytes){0}, deadline_ms) : SOCKET_ENDED;
    while (state == SOCKET_OK && !sock->is_secured) {
        state = socket_read(sock, deadline_ms);
    }
    return sock->is_secured && tls_identify_server(sock->tls, peer);
}

void socket_close(Socket *sock) {
    if (sock->is_open) {
        close(sock->fd);
    }
    if (sock->tls) {
        tls_free(sock->tls);
    }
    buffer_free(&sock->input);
    *sock = (Socket){0};
}
