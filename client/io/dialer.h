// Connects the client's model to a server, on a libuv loop: over TLS, racing a name's addresses; by a Unix
// socket; or to the player's own server, which it starts when none is running. It reports through link.h and trust.h.
// A server that owes an answer and says nothing at all for too long is reported as lost.
#pragma once

#include "client/io/own_server.h"
#include "client/io/trace.h"
#include "client/model/client.h"
#include "proto/net/dial.h"

// A login may queue for its password to be hashed, so it gets longer.
enum { DIALER_PATIENCE_MS = 10000, DIALER_LOGIN_PATIENCE_MS = 30000 };

typedef struct StreamOwner {
    uv_loop_t *loop;
    Client *client;
    OwnServer own_server;
    Dial *dial;     // over TCP, while it is under way
    Stream *stream; // once connected
    bool awaits_own_server;
    int64_t heard_ms;
    uv_timer_t silence;

    // The owner may lend these after dialer_init.
    Trace *trace;
    Buffer *diverted; // takes what arrives, in place of the model; the owner reads it on each turn of the loop
} Dialer;

// `data_folder` is the player's own server's, and is borrowed.
void dialer_init(Dialer *dialer, uv_loop_t *loop, Client *client, const char *data_folder);

// Carries out the model's order, and sends its output.
void dialer_serve(Dialer *dialer);

// Hangs up. Its timer is left for loop_wind_up to close.
void dialer_close(Dialer *dialer);
