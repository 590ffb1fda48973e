#include "client/session/net/dialer.h"

#include "common/base/text.h"
#include "proto/net/paths.h"

#include <string.h>
#include <unistd.h>

_Static_assert((int)DIAL_LOOKUP_MS < (int)DIAL_TIMEOUT_MS, "a stalled lookup must not be blamed on the server");

// The link, with its clock brought up to date.
static Link *link_now(Dialer *dialer) {
    *dialer->link->owner.now_ms = (int64_t)uv_now(dialer->loop);
    return dialer->link;
}

static void on_received(Dialer *dialer, Bytes bytes) {
    if (dialer->tap.context) {
        dialer->tap.on_received(dialer->tap.context, bytes);
    }
    link_receive(link_now(dialer), bytes);
}

static void on_ended(Dialer *dialer, int error) {
    dialer->stream = NULL;
    link_on_lost(link_now(dialer), error == UV_EPROTO
                                       ? "No secure connection could be made. Is that a Lanternwild server?"
                                       : "The connection to the server was lost.");
}

static void on_secured(Dialer *dialer, const TlsPeer *peer) {
    // With an order waiting, the link has already moved on from this connection.
    if (dialer->link->order == ORDER_NOTHING) {
        link_on_secured(link_now(dialer), peer->fingerprint, peer->ca_verdict);
    }
}

static const StreamEvents stream_events = {on_received, on_ended};

static void adopt(Dialer *dialer, Stream *stream) {
    dialer->stream = stream;
    stream_stand_alone(stream);
    stream_start(stream, &stream_events, dialer);
    link_on_connected(link_now(dialer));
}

static void adopt_tcp(Dialer *dialer, Stream *stream) {
    if (dialer->link->order != ORDER_NOTHING) {
        stream_close(stream);
    } else if (link_destination(dialer->link).is_plain) {
        adopt(dialer, stream);
    } else {
        dialer->stream = stream;
        stream_stand_alone(stream);
        stream_start_secure(stream, link_certified_host(dialer->link), on_secured, &stream_events, dialer);
    }
}

static void report_unreachable(Dialer *dialer, const char *place, int error) {
    Problem problem;
    dial_explain(error, place, &problem);
    link_on_lost(link_now(dialer), problem.text);
}

static void on_dialled(void *owner, Stream *stream, int error) {
    Dialer *dialer = owner;
    dialer->dial = NULL;
    if (stream) {
        adopt_tcp(dialer, stream);
    } else if (dialer->link->order == ORDER_NOTHING) {
        Target target = link_destination(dialer->link);
        report_unreachable(dialer, address_text(&target.address).text, error);
    }
}

static void dial_tcp(Dialer *dialer, const Target *target) {
    DialScope scope = target->is_plain ? DIAL_LOOPBACK_ONLY : DIAL_ANYWHERE;
    dialer->dial = dial_start(dialer->loop, &target->address, scope, on_dialled, dialer);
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
    dialer->socket_error = connect_unix(dialer, folder.text, name);
    if (dialer->socket_error != 0) {
        report_unreachable(dialer, path, dialer->socket_error);
    }
}

// Even a server that failed may have lost only a race with another window's, which will do as well.
static void on_own_server(OwnServer *server, const char *failure) {
    Dialer *dialer = (Dialer *)((char *)server - offsetof(Dialer, own_server));
    if (dialer->awaits_own_server && !connect_locally(dialer)) {
        link_on_lost(link_now(dialer), failure ? failure : "The game's own server started, but cannot be reached.");
    }
    dialer->awaits_own_server = false;
}

static void hang_up(Dialer *dialer) {
    if (dialer->dial) {
        dial_cancel(dialer->dial);
    }
    if (dialer->stream) {
        stream_close(dialer->stream);
    }
    if (dialer->tap.context) {
        dialer->tap.on_hang_up(dialer->tap.context);
    }
    dialer->dial = NULL;
    dialer->stream = NULL;
    dialer->awaits_own_server = false;
}

// If it was this program that stood still, the answer is waiting to be read. So the loop gets one more turn first.
static void on_silence(uv_timer_t *timer) {
    Dialer *dialer = timer->data;
    int64_t ends_ms = link_silence_ends_ms(dialer->link);
    if (ends_ms > (int64_t)uv_now(dialer->loop)) {
        return;
    }
    if (dialer->overdue_ms == ends_ms) {
        link_on_lost(link_now(dialer), "The server has stopped answering.");
    }
    dialer->overdue_ms = ends_ms;
}

static void watch_for_silence(Dialer *dialer) {
    int64_t ends_ms = link_silence_ends_ms(dialer->link);
    int64_t left_ms = ends_ms - (int64_t)uv_now(dialer->loop);
    if (ends_ms == NEVER) {
        uv_timer_stop(&dialer->silence);
    } else {
        uv_timer_start(&dialer->silence, on_silence, left_ms > 0 ? (uint64_t)left_ms : 0, 0);
    }
}

void dialer_init(Dialer *dialer, uv_loop_t *loop, Link *link, const char *data_folder) {
    *dialer = (Dialer){.loop = loop, .link = link};
    own_server_init(&dialer->own_server, loop, data_folder, on_own_server);
    uv_timer_init(loop, &dialer->silence);
    dialer->silence.data = dialer;
}

void dialer_serve(Dialer *dialer) {
    Link *link = dialer->link;
    LinkOrder order = link_take_order(link);
    Target target = link_destination(link);
    if (order != ORDER_NOTHING) {
        hang_up(dialer);
    }
    if (order == ORDER_DIAL && target.socket) {
        dial_socket(dialer, target.socket);
    } else if (order == ORDER_DIAL && !target.is_local) {
        dial_tcp(dialer, &target);
    } else if (order == ORDER_DIAL && !connect_locally(dialer)) {
        dialer->awaits_own_server = true;
        own_server_start(&dialer->own_server);
    }
    if (dialer->stream && link_is_connected(link)) {
        if (dialer->tap.context) {
            dialer->tap.on_sent(dialer->tap.context, buffer_bytes(&link->calls.output));
        }
        stream_write(dialer->stream, buffer_bytes(&link->calls.output));
        link->calls.output.length = 0;
    }
    watch_for_silence(dialer);
}

void dialer_close(Dialer *dialer) {
    uv_timer_stop(&dialer->silence);
    hang_up(dialer);
    own_server_let_go(&dialer->own_server);
}
