// TLS as an outsider would speak it, with OpenSSL's own sockets and none of the project's code.
#pragma once

#include "tests/harness/outsider.h"

typedef struct TlsWishes {
    int version_max;       // such as TLS1_2_VERSION; 0 for the newest
    const char *ciphers;   // for TLS 1.2 and older; NULL for OpenSSL's choice
    const char *authority; // a trusted certificate, which must then vouch for "localhost"
    const char *name;      // or for this host name or IP address
} TlsWishes;

// Shakes hands on a connection that has said nothing. After that, the outsider's calls go through TLS.
bool try_secure(Outsider *outsider, TlsWishes wishes);
Outsider *secure(Outsider *outsider);

// The fingerprint of the key that the server showed.
const char *fingerprint_seen(const Outsider *outsider);

// Writes NAME.pem and NAME.key in the folder. Without an issuer it is a CA's; with one it is for "localhost".
void make_certificate(const Path *folder, const char *name, const char *issuer);

// Writes NAME.pem again, for the key that it has. A negative time leaves it expired.
void reissue_certificate(const Path *folder, const char *name, const char *issuer, int valid_s);
