// What tls.c, credentials.c and certificate.c share. Nothing outside this folder sees OpenSSL.
#pragma once

#include "proto/net/credentials.h"

#include <openssl/ssl.h>

// A context with the versions, ciphers and options that both ends use, or NULL. The caller frees it.
SSL_CTX *tls_context_create(const SSL_METHOD *method);

// Borrowed, or NULL if it cannot be made.
SSL_CTX *credentials_context(TlsCredentials *credentials);

bool key_fingerprint(const EVP_PKEY *key, char fingerprint[static FINGERPRINT_SIZE]);
