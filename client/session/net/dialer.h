// Connects a Link to its server, on a libuv loop: over TLS, racing a name's addresses; by a Unix socket; or to the
// player's own server, which it starts when none is running. It sets the link's clock from the loop's before each
// report.
#pragma once

#include "client/session/link.h"
#include "client/session/net/own_server.h"
#include "proto/net/dial.h"

// Sees the bytes of each connection, which may begin or end within a frame.
typedef struct DialerTap {
    void *context;
    void (*on_sent)(void *context, Bytes bytes);
    void (*on_received)(void *context, Bytes bytes);
    void (*on_hang_up)(void *context);
} DialerTap;

typedef struct StreamOwner {
    uv_loop_t *loop;
    Link *link;
    OwnServer own_server;
    Dial *dial;     // over TCP, while it is under way
    Stream *stream; // once connected
    bool awaits_own_server;
    int socket_error; // from libuv, if the latest try at a target's `socket` failed
    uv_timer_t silence;
    int64_t overdue_ms; // the end of a silence that the timer has already seen pass
    DialerTap tap;      // the owner may set all of it after dialer_init
} Dialer;

// `data_folder` is the player's own server's, and is borrowed.
void dialer_init(Dialer *dialer, uv_loop_t *loop, Link *link, const char *data_folder);

// Carries out the link's order, and sends its output.
void dialer_serve(Dialer *dialer);

// Hangs up. Its timer is left for loop_wind_up to close.
void dialer_close(Dialer *dialer);
