// Opens the server's sockets, and says who is at the other end of a connection.
#pragma once

#include "proto/address.h"
#include "proto/net/paths.h"
#include "server/runtime/drive.h"

#include <uv.h>

// Initialises the handle even when it fails. It replaces port 0 with the one that was picked, and EVERY_INTERFACE with
// "::", which serves IPv4 too, or with "0.0.0.0" on a machine that has no IPv6.
bool listen_on_tcp(uv_loop_t *loop, uv_tcp_t *listener, Address *address, uv_connection_cb on_connection,
                   Problem *problem);

// A zeroed UnixListener is closed.
typedef struct UnixListener {
    uv_pipe_t *pipe; // NULL while it is closed
    Path path;
    bool is_shared;
    dev_t device; // these tell its file from another of the same name
    ino_t inode;
} UnixListener;

// A shared socket is one that every user of the machine may open. It replaces a socket that nobody listens on, and
// nothing else. The others lie in the data folder, whose lock the caller holds. A failure leaves the listener as it
// was.
bool unix_listener_open(UnixListener *listener, uv_loop_t *loop, const char *path, bool is_shared,
                        uv_connection_cb on_connection, Problem *problem);

// Whether it is open, but its file has been removed, so that nobody can reach it until it is opened again.
bool unix_listener_is_lost(const UnixListener *listener);

// Removes its file, if that is still its own.
void unix_listener_close(UnixListener *listener);

// Whether a start could listen there. With `may_be_taken`, one that is in use passes, as a running server's is.
bool listen_would_work_on_tcp(const char *address, bool may_be_taken, Problem *problem);
bool listen_would_work_on_shared_unix(const char *path, bool may_be_taken, Problem *problem);

// False when the peer has gone already, or is another user on the admin socket.
bool peer_identify(uv_stream_t *accepted, bool is_admin, Peer *peer);

// The user's name on this machine, or one made of the uid if it has none.
void unix_user_name(int64_t uid, char name[static UNIX_NAME_SIZE]);
