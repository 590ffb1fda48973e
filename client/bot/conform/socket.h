// One TCP connection, plain or TLS, on which the caller waits. Every wait ends at a deadline, in socket_now_ms's time.
#pragma once

#include "proto/net/tls.h"

// A zeroed Socket is closed. It owns its descriptor and its input.
typedef struct Socket {
    bool is_open;
    int fd;
    bool is_loopback;
    Tls *tls; // NULL when it is plain
    bool is_secured;
    Buffer input; // received, for the caller to consume
} Socket;

typedef enum SocketState { SOCKET_OK, SOCKET_ENDED, SOCKET_TIMED_OUT } SocketState;

int64_t socket_now_ms(void);

// Close the socket even if these fail. The second shakes hands, and leaves judging the key to the caller.
bool socket_open(Socket *sock, const Address *address, int64_t deadline_ms, Problem *problem);
bool socket_secure(Socket *sock, const char *host, int64_t deadline_ms, TlsPeer *peer);

SocketState socket_write(Socket *sock, Bytes bytes, int64_t deadline_ms);

// Waits for one read of up to 16 KiB, which under TLS may add nothing to the input yet.
SocketState socket_read(Socket *sock, int64_t deadline_ms);
void socket_close(Socket *sock);
