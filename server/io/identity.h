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

// Call once the listening address is known. It puts the server's names in its own certificate, or logs a warning if a
// supplied one is out of date. identity_offer does the same again once a day.
void identity_set_address(Identity *identity, const Address *listening, const char *public_host);

// What was last found wrong with the certificate. Its text is empty if nothing was.
Problem identity_warning(const Identity *identity);

// Call on an accepted TCP stream before starting it. It then serves TLS if its first byte begins a handshake, and is
// plain otherwise; stream_is_secure says which, from its first `received` on.
void identity_offer(Identity *identity, Stream *stream, Workers *workers);

// "HOST:PORT#FINGERPRINT". `public_host` may be empty; then a wildcard is replaced by this machine's likeliest address.
AddressText identity_join_address(const Identity *identity, const Address *listening, const char *public_host);
