#include "proto/net/credentials.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/certificate.h"
#include "proto/net/paths.h"
#include "proto/net/pem_file.h"
#include "proto/net/tls_private.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct TlsCredentials {
    int references;
    EVP_PKEY *key;
    X509 *certificate;
    SSL_CTX *context; // for the server's own certificate, made at the first handshake
    char fingerprint[FINGERPRINT_SIZE];
};

bool key_fingerprint(const EVP_PKEY *key, char fingerprint[static FINGERPRINT_SIZE]) {
    enum { DIGIT_BITS = 5, DIGIT_MASK = 31 };
    uint8_t digest[EVP_MAX_MD_SIZE];
    uint8_t *encoded = NULL;
    int length = key ? i2d_PUBKEY(key, &encoded) : 0;
    bool is_digested = length > 0 && EVP_Digest(encoded, (size_t)length, digest, NULL, EVP_sha256(), NULL) == 1;
    OPENSSL_free(encoded);
    if (!is_digested) {
        return false;
    }
    for (int i = 0; i < FINGERPRINT_LENGTH; i++) {
        int bit = i * DIGIT_BITS;
        unsigned window = (unsigned)digest[bit / 8] << 8 | digest[bit / 8 + 1];
        fingerprint[i] = FINGERPRINT_DIGITS[window >> (16 - DIGIT_BITS - bit % 8) & DIGIT_MASK];
    }
    fingerprint[FINGERPRINT_LENGTH] = '\0';
    return true;
}

static bool write_new_key(const char *key_file, Problem *problem) {
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIO *pem = BIO_new(BIO_s_secmem());
    bool is_written = (key && pem && PEM_write_bio_PrivateKey(pem, key, NULL, NULL, 0, NULL, NULL) == 1 &&
                       pem_file_replace(key_file, pem)) ||
                      FAIL(problem, "Cannot write the key %s: %s.", key_file, strerror(errno));
    BIO_free(pem);
    EVP_PKEY_free(key);
    return is_written;
}

// Damage inside a key can leave it readable, with halves that no longer belong together.
static bool is_sound(EVP_PKEY *key) {
    EVP_PKEY_CTX *check = EVP_PKEY_CTX_new(key, NULL);
    bool is_pair = check && EVP_PKEY_pairwise_check(check) == 1;
    EVP_PKEY_CTX_free(check);
    return is_pair;
}

static TlsCredentials *read_key(const char *key_file, const char *advice, Problem *problem) {
    BIO *file = BIO_new_file(key_file, "re");
    if (!file) {
        problem_set(problem, "Cannot read the key %s: %s.", key_file, strerror(errno));
        return NULL;
    }
    TlsCredentials *credentials = NEW(TlsCredentials);
    credentials->references = 1;
    credentials->key = PEM_read_bio_PrivateKey(file, NULL, NULL, (char[]){""}); // else it would prompt for a passphrase
    BIO_free(file);
    // Checking an RSA key means testing its primes, which would hold up the game at a reload.
    if (key_fingerprint(credentials->key, credentials->fingerprint) &&
        (!EVP_PKEY_is_a(credentials->key, "EC") || is_sound(credentials->key))) {
        return credentials;
    }
    problem_set(problem, "The key %s is damaged: %s.", key_file, advice);
    credentials_release(credentials);
    return NULL;
}

TlsCredentials *credentials_open_own(const char *key_file, Problem *problem) {
    struct stat status;
    if (lstat(key_file, &status) != 0 && errno == ENOENT && !write_new_key(key_file, problem)) {
        return NULL;
    }
    return read_key(key_file, "restore it from a backup, or remove it and give your players the new join address",
                    problem);
}

static bool use_chain(TlsCredentials *credentials, const char *chain_file, const char *key_file, Problem *problem) {
    if (access(chain_file, R_OK) != 0) {
        return FAIL(problem, "Cannot read the certificate %s: %s.", chain_file, strerror(errno));
    }
    ERR_clear_error();
    SSL_CTX *context = credentials->context = tls_context_create(TLS_server_method());
    if (!context || SSL_CTX_use_certificate_chain_file(context, chain_file) != 1) {
        const char *reason = ERR_reason_error_string(ERR_peek_error());
        return FAIL(problem, "%s is not a usable certificate in PEM form (%s).", chain_file,
                    reason ? reason : "unreadable");
    }
    credentials->certificate = X509_dup(SSL_CTX_get0_certificate(context));
    return (SSL_CTX_use_PrivateKey(context, credentials->key) == 1 && SSL_CTX_check_private_key(context) == 1) ||
           FAIL(problem, "The key %s does not belong to the certificate %s.", key_file, chain_file);
}

TlsCredentials *credentials_open_issued(const char *chain_file, const char *key_file, Problem *problem) {
    TlsCredentials *credentials =
        read_key(key_file, "it must be a private key in PEM form, with no passphrase", problem);
    if (credentials && !use_chain(credentials, chain_file, key_file, problem)) {
        credentials_release(credentials);
        return NULL;
    }
    return credentials;
}

static void use_own_certificate(TlsCredentials *credentials, X509 *certificate) {
    X509_free(credentials->certificate);
    SSL_CTX_free(credentials->context); // each connection under way holds a reference of its own
    credentials->certificate = certificate;
    credentials->context = NULL;
}

static bool set_aside(const char *file) {
    Path aside;
    text_format(aside.text, sizeof aside.text, "%s.old", file);
    return rename(file, aside.text) == 0;
}

bool credentials_sign_for_self(TlsCredentials *credentials, const char *file, const ServerNames *names, time_t now,
                               Problem *problem) {
    X509 *kept = certificate_read(file);
    if (kept && certificate_fits(kept, credentials->key, names, now)) {
        use_own_certificate(credentials, kept);
        return true;
    }
    bool is_issued = kept && X509_self_signed(kept, 0) != 1;
    X509_free(kept);
    X509 *fresh = certificate_make(credentials->key, names, now);
    if (!fresh) {
        return FAIL(problem, "Cannot sign a certificate with the server's key.");
    }
    use_own_certificate(credentials, fresh);
    return ((!is_issued || set_aside(file)) && certificate_write(fresh, file)) ||
           FAIL(problem, "Cannot keep the certificate in %s: %s.", file, strerror(errno));
}

Validity credentials_validity(const TlsCredentials *credentials) {
    return credentials->certificate ? certificate_validity(credentials->certificate) : (Validity){0};
}

SSL_CTX *credentials_context(TlsCredentials *credentials) {
    if (credentials->context || !credentials->certificate) {
        return credentials->context;
    }
    SSL_CTX *context = tls_context_create(TLS_server_method());
    if (context && SSL_CTX_use_cert_and_key(context, credentials->certificate, credentials->key, NULL, 1) == 1) {
        credentials->context = context;
    } else {
        SSL_CTX_free(context);
    }
    return credentials->context;
}

TlsCredentials *credentials_share(TlsCredentials *credentials) {
    credentials->references++;
    return credentials;
}

void credentials_release(TlsCredentials *credentials) {
    if (credentials && --credentials->references == 0) {
        SSL_CTX_free(credentials->context);
        X509_free(credentials->certificate);
        EVP_PKEY_free(credentials->key);
        free(credentials);
    }
}

const char *credentials_fingerprint(const TlsCredentials *credentials) {
    return credentials->fingerprint;
}
