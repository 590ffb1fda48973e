// Reaches HOST:PORT over TCP, on a libuv loop. A name's addresses are raced as in RFC 8305: the next is tried when one
// fails or has been silent for a moment, the earlier tries go on meanwhile, and the first to connect wins.
//
// A Dial frees itself. Its owner lets go of it by cancelling it, or by being told how it ended.
#pragma once

#include "proto/address.h"
#include "proto/net/stream.h"

enum {
    DIAL_STAGGER_MS = 250,
    DIAL_LOOKUP_MS = 9000, // after which a lookup has failed for the time being
    DIAL_ADDRESSES_MAX = 32,
    DIAL_NOT_LOOPBACK = UV_EPROTO, // as an error: the host has no loopback address, and nothing else was allowed
};

typedef struct Dial Dial;

// Gives a connected stream, which is the owner's to start or close; or NULL and a libuv error. It is never called from
// within dial_start.
typedef void DialEnded(void *owner, Stream *stream, int error);

typedef enum DialScope { DIAL_ANYWHERE, DIAL_LOOPBACK_ONLY } DialScope;

// Silence from every address is for the owner to time out.
Dial *dial_start(uv_loop_t *loop, const Address *address, DialScope scope, DialEnded *ended, void *owner);
void dial_cancel(Dial *dial);

// For a caller with no loop. Gives a connected non-blocking socket, which the caller owns, or a libuv error.
int dial_and_wait(const Address *address, DialScope scope, int timeout_ms);

// Why a place could not be reached, as a sentence.
void dial_explain(int error, const char *place, Problem *problem);

bool socket_address_is_loopback(const struct sockaddr *address);
