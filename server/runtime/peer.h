// Who is at the other end of a connection, and what is sent there.
#pragma once

#include "common/base/buffer.h"
#include "common/base/limits.h"

#include <stdbool.h>

enum { PEER_ADDRESS_SIZE = 48 };

typedef uint64_t ConnectionId; // the I/O layer's choice: above 0, and never used twice

typedef enum PeerKind { PEER_REMOTE, PEER_LOOPBACK, PEER_UNIX, PEER_ADMIN } PeerKind;

typedef struct Peer {
    PeerKind kind;
    char address[PEER_ADDRESS_SIZE]; // what logs show
    int64_t unix_user;               // with PEER_UNIX
    char unix_name[UNIX_NAME_SIZE];
} Peer;

typedef struct Output {
    ConnectionId connection;
    Bytes bytes;   // valid until the next call into the runtime
    bool is_final; // close the connection after these; the runtime has forgotten it
} Output;
