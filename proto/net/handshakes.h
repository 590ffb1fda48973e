// The slow part of a server's TLS handshake, done on a worker's thread so that the loop goes on serving everyone else.
#pragma once

#include "proto/net/tls.h"
#include "proto/net/workers.h"

typedef struct HandshakeStep HandshakeStep;

// The bytes last for the call only.
typedef struct HandshakeOutcome {
    TlsEvent event; // never TLS_RECEIVED
    Bytes reply;    // for the peer
    Bytes unread;   // the input that came after the handshake's end
} HandshakeOutcome;

typedef void HandshakeStepped(void *subject, const HandshakeOutcome *outcome);

// Feeds a copy of the input to `tls`, which the caller must not touch until `stepped` is called on the loop. That ends
// the step. If the workers are closed first, the outcome is TLS_FAILED.
HandshakeStep *handshake_step_begin(Workers *workers, Tls *tls, Bytes input, HandshakeStepped *stepped, void *subject);

// `stepped` will not be called. The step takes over the Tls, which a thread may still be using, and frees it.
void handshake_step_abandon(HandshakeStep *step);
