// One end of a TLS connection, as bytes in and bytes out. stream.c joins it to a socket.
//
// All of a thread's connections share their buffers, so that an idle one holds none. After each call that can produce
// output, send tls_output and call tls_clear_output before touching another connection. A connection may change
// threads between calls.
#pragma once

#include "common/base/buffer.h"
#include "proto/net/credentials.h"

enum { TLS_FIRST_BYTE = 0x16 }; // no RPC frame begins with it

typedef struct Tls Tls;

// What a client learns of a server. The server has proved that it holds the key; whether to trust it is up to the
// caller.
typedef struct TlsPeer {
    char fingerprint[FINGERPRINT_SIZE];
    CaVerdict ca_verdict;
} TlsPeer;

typedef enum TlsEvent { TLS_NEEDS_INPUT, TLS_SECURED, TLS_RECEIVED, TLS_CLOSED, TLS_FAILED } TlsEvent;

// NULL on failure. The caller frees the result, which does not need the credentials or the host to last.
Tls *tls_accept(TlsCredentials *credentials);
Tls *tls_connect(const char *host);
void tls_free(Tls *tls);

// Consumes `input` up to the next event. Call it until it needs input, which a client first does with none.
// TLS_RECEIVED sets `plain`, which lasts until the next call.
TlsEvent tls_advance(Tls *tls, Bytes *input, Bytes *plain);

// These are for after TLS_SECURED.
bool tls_identify_server(const Tls *tls, TlsPeer *peer);
bool tls_write(Tls *tls, Bytes plain);
void tls_write_close(Tls *tls);

Bytes tls_output(void);
void tls_clear_output(void);
