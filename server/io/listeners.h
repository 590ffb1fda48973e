// Opens the server's sockets, and says who is at the other end of a connection.
#pragma once

#include "proto/address.h"
#include "server/core/server.h"

#include <uv.h>

// Each initialises its handle even when it fails. The first replaces port 0 with the one that was picked, and
// EVERY_INTERFACE with "::", which serves IPv4 too, or with "0.0.0.0" on a machine that has no IPv6.
bool listen_on_tcp(uv_loop_t *loop, uv_tcp_t *listener, Address *address, uv_connection_cb on_connection,
                   Problem *problem);
bool listen_on_unix(uv_loop_t *loop, uv_pipe_t *listener, const char *folder, const char *name,
                    uv_connection_cb on_connection, Problem *problem);

// A socket that every user of the machine may open. It replaces a socket that nobody listens on, and nothing else.
bool listen_on_shared_unix(uv_loop_t *loop, uv_pipe_t *listener, const char *path, uv_connection_cb on_connection,
                           Problem *problem);

// False when the peer has gone already, or is another user on the admin socket.
bool peer_identify(uv_stream_t *accepted, bool is_admin, Peer *peer);
