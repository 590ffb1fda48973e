// Who the server is to the network: its TLS key and certificate, and the address that players join.
#pragma once

#include "proto/address.h"
#include "proto/net/stream.h"

#define CERTIFICATE_FILE "server.crt"

typedef struct Identity Identity;

typedef struct IdentityFiles {
    const char *data;        // holds KEY_FILE and CERTIFICATE_FILE, which are made if they are missing
    const char *certificate; // a CA's chain and its key, in PEM; both empty for the server's own
    const char *key;
} IdentityFiles;

// NULL on failure. To reload, open another and free the old one: streams under way keep what they need.
Identity *identity_open(IdentityFiles files, Problem *problem);
void identity_free(Identity *identity);

// Call once the listening address is known. The server's own certificate is made to hold its names; a supplied one that
// is out of date gets a warning on standard error. Both are seen to again as time passes, when streams are offered.
void identity_settle(Identity *identity, const Address *listening, const char *public_host);

// Call on an accepted TCP stream before starting it. It then serves TLS if its first byte begins a handshake, and is
// plain otherwise; stream_is_secure says which, from its first `received` on.
void identity_offer(Identity *identity, Stream *stream);

// "HOST:PORT#FINGERPRINT". `public_host` may be empty; then a wildcard is replaced by this machine's likeliest address.
AddressText identity_join_address(const Identity *identity, const Address *listening, const char *public_host);
