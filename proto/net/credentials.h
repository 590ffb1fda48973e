// A server's TLS key and certificate. They are shared by counting references, on one thread.
#pragma once

#include "proto/address.h"

#include <time.h>

enum { SERVER_NAMES_MAX = 8, CERTIFICATE_RENEWAL_S = 30 * 24 * 60 * 60 };

typedef struct TlsCredentials TlsCredentials;

// Host names and IP addresses.
typedef struct ServerNames {
    HostName list[SERVER_NAMES_MAX];
    int count;
} ServerNames;

typedef struct Validity {
    time_t from;
    time_t until;
} Validity;

// Both give NULL on failure. The first makes a key, private to this user, only if there is no such file, and serves
// nobody until credentials_sign_for_self. The second takes a CA's chain and its key, in PEM.
TlsCredentials *credentials_open_own(const char *key_file, Problem *problem);
TlsCredentials *credentials_open_issued(const char *chain_file, const char *key_file, Problem *problem);

// Takes the certificate in the file if it is this key's own, has every name, and has over CERTIFICATE_RENEWAL_S left.
// Otherwise it signs a new one and keeps it there; one that somebody else signed is first renamed to FILE.old. If the
// new one cannot be kept this fails, but it is served all the same.
bool credentials_sign_for_self(TlsCredentials *credentials, const char *file, const ServerNames *names, time_t now,
                               Problem *problem);

// Of the certificate, or zero while there is none.
Validity credentials_validity(const TlsCredentials *credentials);

TlsCredentials *credentials_share(TlsCredentials *credentials);
void credentials_release(TlsCredentials *credentials);

// Lasts as long as the credentials do.
const char *credentials_fingerprint(const TlsCredentials *credentials);
