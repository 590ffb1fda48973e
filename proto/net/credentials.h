// A server's TLS key and certificate. They are shared by counting references, on one thread.
#pragma once

#include "proto/address.h"

typedef struct TlsCredentials TlsCredentials;

// Both give NULL on failure. The first makes a key, private to this user, only if there is no such file, and signs a
// certificate for itself. The second takes a CA's chain and its key, in PEM.
TlsCredentials *credentials_open_own(const char *key_file, Problem *problem);
TlsCredentials *credentials_open_issued(const char *chain_file, const char *key_file, Problem *problem);

TlsCredentials *credentials_share(TlsCredentials *credentials);
void credentials_release(TlsCredentials *credentials);

// Lasts as long as the credentials do.
const char *credentials_fingerprint(const TlsCredentials *credentials);
