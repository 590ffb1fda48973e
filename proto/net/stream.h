// A TCP or Unix connection on a libuv loop, plain or TLS, with a bounded write queue. The process must ignore SIGPIPE.
//
// A Stream frees itself. Its owner lets go of it in one of three ways: by closing it, by finishing it, or by being
// told that it ended. After any of them no callback comes, and the pointer must not be used.
#pragma once

#include "proto/net/send_queue.h"
#include "proto/net/tls.h"
#include "proto/net/workers.h"

#include <stdbool.h>
#include <uv.h>

enum {
    STREAM_FINISH_MS = 1000,
    STREAM_HALF_CLOSED_FINISH_MS = 10000, // such a peer asked for what it is being sent, and may read it slowly
    STREAM_FIRST_BYTE_MS = 250,           // how long a finishing stream waits to learn whether its peer speaks TLS
    STREAM_EARLY_BYTES_MAX = 64 * 1024,   // written before the handshake is done
    STREAM_KEEPALIVE_S = 60,              // of silence, after which a TCP peer is probed
    STREAM_PROBE_EVERY_S = 15,
    STREAM_DEAD_S = 120, // with no answer to probes or to data
};

typedef struct Stream Stream;

// Each program defines this as whatever holds its streams.
typedef struct StreamOwner StreamOwner;

typedef struct StreamEvents {
    void (*received)(StreamOwner *owner, Bytes bytes); // the bytes last for the call only
    void (*ended)(StreamOwner *owner, int error);      // a libuv error; never called from within stream_write
} StreamEvents;

typedef enum Transport { TRANSPORT_TCP, TRANSPORT_UNIX } Transport;

// Makes an unconnected stream, whose handle the caller accepts or connects before starting it.
Stream *stream_create(uv_loop_t *loop, Transport transport);
uv_stream_t *stream_handle(Stream *stream);
void stream_start(Stream *stream, const StreamEvents *events, StreamOwner *owner);

// For a client, before it writes: the stream then shares no limit with its thread's others, so its loop may change
// threads between runs.
void stream_stand_alone(Stream *stream);

// For a server, before stream_start: serves TLS if the peer's first byte begins a handshake, and is plain otherwise.
// The stream takes its own share of the credentials. The workers do the handshake, and the stream must read nothing
// once they are closed.
void stream_offer_tls(Stream *stream, TlsCredentials *credentials, Workers *workers);

// For a client, in place of stream_start. `secured` comes once, before any `received`: the owner judges the peer there,
// and then writes or closes. Nothing may be written before it. A failed handshake ends the stream with UV_EPROTO.
typedef void StreamSecured(StreamOwner *owner, const TlsPeer *peer);
void stream_start_secure(Stream *stream, const char *host, StreamSecured *secured, const StreamEvents *events,
                         StreamOwner *owner);

// Before stream_start: the end of the peer's input, or TLS's close_notify, calls `half_closed` once and leaves the
// stream open for writing. Whether the peer still reads is not known until a write fails.
typedef void StreamHalfClosed(StreamOwner *owner);
void stream_allow_half_close(Stream *stream, StreamHalfClosed *half_closed);

// For an owner who has been given enough for now. What has already been read is still delivered.
void stream_pause(Stream *stream);
void stream_resume(Stream *stream);

// Whether a TLS handshake has been completed.
bool stream_is_secure(const Stream *stream);

// Copies what cannot be sent at once; a server's early words wait for the handshake. A failure ends the stream soon
// after.
void stream_write(Stream *stream, Bytes bytes);

// Closes once what was written has gone, with TLS's close_notify, or after one of the two times above.
void stream_finish(Stream *stream);
void stream_close(Stream *stream);
