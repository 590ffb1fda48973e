// The certificate that a server signs for itself. The game's own clients trust the key and not this; it is there so
// that a stock TLS client, given a copy, can verify the server under any of its names.
#pragma once

#include "proto/net/credentials.h"

#include <openssl/x509.h>

// Both give NULL on failure, and the caller frees the result.
X509 *certificate_make(EVP_PKEY *key, const ServerNames *names, time_t now);
X509 *certificate_read(const char *file);

// A failure sets errno.
bool certificate_write(X509 *certificate, const char *file);

// Whether it is sound, for this key and all of these names, and good from now until well ahead.
bool certificate_fits(X509 *certificate, EVP_PKEY *key, const ServerNames *names, time_t now);

Validity certificate_validity(const X509 *certificate);
