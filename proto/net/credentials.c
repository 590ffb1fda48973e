#include "proto/net/credentials.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/paths.h"
#include "proto/net/tls_private.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct TlsCredentials {
    int references;
    EVP_PKEY *key;
    SSL_CTX *context; // for the server's own key, made at the first handshake: a local game never needs it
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

static bool sync_folder_of(const char *file) {
    Path path;
    text_copy(path.text, sizeof path.text, file);
    int folder = open(dirname(path.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_synced = folder >= 0 && fsync(folder) == 0;
    if (folder >= 0) {
        close(folder);
    }
    return is_synced;
}

// The key gets its name only once it is whole and on disk, so a crash cannot leave half of one.
static bool write_new_key(const char *key_file, Problem *problem) {
    Path draft;
    text_format(draft.text, sizeof draft.text, "%s.XXXXXX", key_file);
    int fd = mkostemp(draft.text, O_CLOEXEC);
    if (fd < 0) {
        return FAIL(problem, "Cannot write the key %s: %s.", key_file, strerror(errno));
    }
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIO *file = BIO_new_fd(fd, BIO_CLOSE);
    bool is_written = key && file && PEM_write_bio_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL) == 1 &&
                      fsync(fd) == 0 && rename(draft.text, key_file) == 0 && sync_folder_of(key_file);
    if (!is_written) {
        problem_set(problem, "Cannot write the key %s: %s.", key_file, strerror(errno));
        unlink(draft.text);
    }
    BIO_free(file);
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

// Players trust the key, so the certificate only carries it: it names no host, and never expires (RFC 5280, 4.1.2.5).
static bool sign_for_self(X509 *certificate, EVP_PKEY *key) {
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3) && ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"lanternwild", -1, -1, 0) &&
           X509_set_issuer_name(certificate, name) &&
           ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") &&
           ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") &&
           X509_set_pubkey(certificate, key) && X509_sign(certificate, key, EVP_sha256()) > 0;
}

SSL_CTX *credentials_context(TlsCredentials *credentials) {
    if (credentials->context) {
        return credentials->context;
    }
    SSL_CTX *context = tls_context_create(TLS_server_method());
    X509 *certificate = X509_new();
    if (context && certificate && sign_for_self(certificate, credentials->key) &&
        SSL_CTX_use_cert_and_key(context, certificate, credentials->key, NULL, 1) == 1) {
        credentials->context = context;
    } else {
        SSL_CTX_free(context);
    }
    X509_free(certificate);
    return credentials->context;
}

TlsCredentials *credentials_share(TlsCredentials *credentials) {
    credentials->references++;
    return credentials;
}

void credentials_release(TlsCredentials *credentials) {
    if (credentials && --credentials->references == 0) {
        SSL_CTX_free(credentials->context);
        EVP_PKEY_free(credentials->key);
        free(credentials);
    }
}

const char *credentials_fingerprint(const TlsCredentials *credentials) {
    return credentials->fingerprint;
}
