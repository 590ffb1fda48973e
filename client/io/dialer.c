#include "client/io/dialer.h"

#include "common/base/memory.h"
#include "proto/net/paths.h"

#include <string.h>
#include <unistd.h>

// Outlives a dial that is given up, because libuv still calls back for it.
struct Attempt {
    Dialer *dialer; // NULL once given up
    uv_getaddrinfo_t lookup;
    struct addrinfo *addresses;
    const struct addrinfo *next;
    uv_connect_t request;
    Stream *stream;
};

static Client *client_now(Dialer *dialer) {
    dialer->client->now_ms = (int64_t)uv_now(dialer->loop);
    return dialer->client;
}

static void on_received(Dialer *dialer, Bytes bytes) {
    trace_note(dialer->trace, WAY_RECEIVED, bytes);
    dialer->heard_ms = (int64_t)uv_now(dialer->loop);
    if (dialer->diverted) {
        buffer_append(dialer->diverted, bytes);
    } else {
        client_receive(client_now(dialer), bytes);
    }
}

static void on_ended(Dialer *dialer, int error) {
    dialer->stream = NULL;
    link_on_lost(client_now(dialer), error == UV_EPROTO
                                         ? "No secure connection could be made. Is that a Lanternwild server?"
                                         : "The connection to the server was lost.");
}

static void on_secured(Dialer *dialer, const TlsPeer *peer) {
    // With an order waiting, the model has already moved on from this connection.
    if (dialer->client->link.order == ORDER_NOTHING) {
        trust_on_secured(client_now(dialer), peer->fingerprint, peer->is_vouched_for);
    }
}

static const StreamEvents stream_events = {on_received, on_ended};

static void adopt(Dialer *dialer, Stream *stream) {
    dialer->stream = stream;
    stream_start(stream, &stream_events, dialer);
    link_on_connected(client_now(dialer));
}

static void adopt_tcp(Dialer *dialer, Stream *stream) {
    const Target *target = &dialer->client->link.target;
    if (dialer->client->link.order != ORDER_NOTHING) {
        stream_close(stream);
    } else if (target->is_plain) {
        adopt(dialer, stream);
    } else {
        dialer->stream = stream;
        stream_start_secure(stream, target->address.host, on_secured, &stream_events, dialer);
    }
}

static const char *explain(int error) {
    if (error == UV_EPROTO) {
        return "only loopback may be joined without TLS";
    }
    return error == UV_ECONNREFUSED || error == UV_ENOENT ? "no server is listening there" : uv_strerror(error);
}

static void report_unreachable(Dialer *dialer, const char *place, const char *cause) {
    Problem problem;
    problem_set(&problem, "Cannot reach %s: %s.", place, cause);
    link_on_lost(client_now(dialer), problem.text);
}

static void end_attempt(Attempt *attempt, int error) {
    Dialer *dialer = attempt->dialer;
    if (dialer) {
        dialer->attempt = NULL;
    }
    if (dialer && error != 0) {
        report_unreachable(dialer, address_text(&dialer->client->link.target.address).text,
                           attempt->addresses ? explain(error) : "that host name is not known");
    }
    uv_freeaddrinfo(attempt->addresses);
    free(attempt);
}

static void try_next_address(Attempt *attempt, int last_error);

static void on_connect(uv_connect_t *request, int error) {
    Attempt *attempt = request->data;
    if (attempt->dialer && error == 0) {
        adopt_tcp(attempt->dialer, attempt->stream);
        end_attempt(attempt, 0);
        return;
    }
    if (attempt->stream) {
        stream_close(attempt->stream);
    }
    try_next_address(attempt, error);
}

static bool is_loopback(const struct sockaddr *address) {
    if (address->sa_family == AF_INET6) {
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    }
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

static void try_next_address(Attempt *attempt, int last_error) {
    while (attempt->dialer && attempt->next) {
        const struct sockaddr *address = attempt->next->ai_addr;
        attempt->next = attempt->next->ai_next;
        if (attempt->dialer->client->link.target.is_plain && !is_loopback(address)) {
            last_error = UV_EPROTO;
            continue;
        }
        attempt->stream = stream_create(attempt->dialer->loop, TRANSPORT_TCP);
        last_error = uv_tcp_connect(&attempt->request, (uv_tcp_t *)stream_handle(attempt->stream), address, on_connect);
        if (last_error == 0) {
            return;
        }
        stream_close(attempt->stream);
    }
    end_attempt(attempt, last_error);
}

static void on_lookup(uv_getaddrinfo_t *lookup, int error, struct addrinfo *addresses) {
    Attempt *attempt = lookup->data;
    attempt->next = attempt->addresses = addresses;
    try_next_address(attempt, error);
}

static void dial_tcp(Dialer *dialer, const Address *address) {
    char port[8];
    Attempt *attempt = dialer->attempt = NEW(Attempt);
    attempt->dialer = dialer;
    attempt->lookup.data = attempt->request.data = attempt;
    text_format(port, sizeof port, "%d", address->port);
    int error = uv_getaddrinfo(dialer->loop, &attempt->lookup, on_lookup, address->host, port,
                               &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    if (error != 0) {
        end_attempt(attempt, error);
    }
}

// Gives 0 or a libuv error.
static int connect_unix(Dialer *dialer, const char *folder, const char *name) {
    int fd = unix_socket_connect(folder, name);
    if (fd < 0) {
        return fd;
    }
    Stream *stream = stream_create(dialer->loop, TRANSPORT_UNIX);
    int error = uv_pipe_open((uv_pipe_t *)stream_handle(stream), fd);
    if (error != 0) {
        close(fd);
        stream_close(stream);
        return error;
    }
    adopt(dialer, stream);
    return 0;
}

static bool connect_locally(Dialer *dialer) {
    return connect_unix(dialer, dialer->own_server.data_folder, GAME_SOCKET) == 0;
}

static void dial_socket(Dialer *dialer, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    Path folder;
    text_format(folder.text, sizeof folder.text, "%.*s.", (int)(name - path), path);
    int error = connect_unix(dialer, folder.text, name);
    if (error != 0) {
        report_unreachable(dialer, path, explain(error));
    }
}

// Even a server that failed may have lost only a race with another window's, which will do as well.
static void on_own_server(OwnServer *server, const char *failure) {
    Dialer *dialer = (Dialer *)((char *)server - offsetof(Dialer, own_server));
    if (dialer->awaits_own_server && !connect_locally(dialer)) {
        link_on_lost(client_now(dialer), failure ? failure : "The game's own server started, but cannot be reached.");
    }
    dialer->awaits_own_server = false;
}

static void hang_up(Dialer *dialer) {
    Attempt *attempt = dialer->attempt;
    if (attempt) {
        attempt->dialer = NULL;
        uv_cancel((uv_req_t *)&attempt->lookup);
        if (attempt->stream) {
            stream_close(attempt->stream);
            attempt->stream = NULL;
        }
    }
    if (dialer->stream) {
        stream_close(dialer->stream);
    }
    trace_hang_up(dialer->trace);
    dialer->attempt = NULL;
    dialer->stream = NULL;
    dialer->awaits_own_server = false;
}

// When to give up on a server that has not closed the connection. One that has paused play has said why it is quiet.
static int64_t patience_ends_ms(const Dialer *dialer) {
    const Link *link = &dialer->client->link;
    const Calls *calls = &dialer->client->calls;
    bool is_watched = link->state >= LINK_OPEN && link->pause[0] == '\0' && !dialer->diverted;
    int64_t asked_ms = NEVER;
    for (int i = 0; is_watched && i < calls->count; i++) {
        asked_ms = sooner(asked_ms, calls->pending[i].is_sent ? calls->pending[i].sent_ms : NEVER);
    }
    int patience_ms = link->state == LINK_READY ? DIALER_PATIENCE_MS : DIALER_LOGIN_PATIENCE_MS;
    return asked_ms == NEVER ? NEVER : (asked_ms > dialer->heard_ms ? asked_ms : dialer->heard_ms) + patience_ms;
}

static void on_silence(uv_timer_t *timer) {
    Dialer *dialer = timer->data;
    if (patience_ends_ms(dialer) <= (int64_t)uv_now(dialer->loop)) {
        link_on_lost(client_now(dialer), "The server has stopped answering.");
    }
}

static void watch_for_silence(Dialer *dialer) {
    int64_t ends_ms = patience_ends_ms(dialer);
    int64_t left_ms = ends_ms - (int64_t)uv_now(dialer->loop);
    if (ends_ms == NEVER) {
        uv_timer_stop(&dialer->silence);
    } else {
        uv_timer_start(&dialer->silence, on_silence, left_ms > 0 ? (uint64_t)left_ms : 0, 0);
    }
}

void dialer_init(Dialer *dialer, uv_loop_t *loop, Client *client, const char *data_folder) {
    *dialer = (Dialer){.loop = loop, .client = client};
    own_server_init(&dialer->own_server, loop, data_folder, on_own_server);
    uv_timer_init(loop, &dialer->silence);
    dialer->silence.data = dialer;
}

void dialer_serve(Dialer *dialer) {
    Client *client = dialer->client;
    LinkOrder order = link_take_order(client);
    if (order != ORDER_NOTHING) {
        hang_up(dialer);
    }
    if (order == ORDER_DIAL && client->link.target.socket) {
        dial_socket(dialer, client->link.target.socket);
    } else if (order == ORDER_DIAL && !client->link.target.is_local) {
        dial_tcp(dialer, &client->link.target.address);
    } else if (order == ORDER_DIAL && !connect_locally(dialer)) {
        dialer->awaits_own_server = true;
        own_server_start(&dialer->own_server);
    }
    if (dialer->stream && link_is_connected(&client->link)) {
        trace_note(dialer->trace, WAY_SENT, buffer_bytes(&client->calls.output));
        stream_write(dialer->stream, buffer_bytes(&client->calls.output));
        client->calls.output.length = 0;
    }
    watch_for_silence(dialer);
}

void dialer_close(Dialer *dialer) {
    uv_timer_stop(&dialer->silence);
    hang_up(dialer);
    own_server_let_go(&dialer->own_server);
}
