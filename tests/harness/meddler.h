// A loopback proxy that stands between a program and a TestServer, and spoils what passes. It speaks no TLS.
#pragma once

#include "tests/harness/outsider.h"

enum { RELAYS_MAX = 32 };

// One connection, from the program through to the server.
typedef struct Relay {
    int program; // 0 when the slot is free
    int server;
    Buffer from_server;
    json_t *memo; // for the Spoiler
} Relay;

typedef struct Meddler Meddler;

// Either may be NULL. The first may change a read of the program's bytes in place. The second may change a frame of the
// server's, and drops it by returning false.
typedef struct Spoiler {
    void (*request)(Meddler *meddler, Relay *relay, char *bytes, size_t length);
    bool (*frame)(Relay *relay, json_t *frame);
} Spoiler;

struct Meddler {
    const TestServer *server;
    Spoiler spoiler;
    int listener;
    char address[32];
    Relay relays[RELAYS_MAX];
};

Meddler meddler_open(const TestServer *server, Spoiler spoiler);

// Relays until `out`, a pipe from the program, ends. Returns what came through it.
Captured meddler_serve(Meddler *meddler, int out);
void meddler_close(Meddler *meddler);

// Relays in a child process, for a test that is busy itself, until meddler_kill ends that as a server's death would.
// The first takes the listener with it. Its result stands for the proxy where a TestServer's port or address is wanted.
TestServer meddler_start(Meddler *meddler);
void meddler_kill(const TestServer *proxy);

// Plays a server that refuses every call of one method with `moved`, and points to `address`. The server behind sees
// only a misspelt method, so nothing changes. Both texts are borrowed, and there is one such spoiler at a time.
Spoiler spoiler_that_moves(const char *method, const char *address);

// Both send to the program.
void relay_send(const Relay *relay, json_t *frame);
void relay_send_bytes(const Relay *relay, Bytes bytes);
