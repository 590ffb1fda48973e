#include "tests/harness/secure.h"

#include "common/base/text.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <signal.h>
#include <sys/socket.h>

enum { HOUR_S = 3600 };

bool try_secure(Outsider *outsider, TlsWishes wishes) {
    struct timeval patience = {.tv_sec = WAIT_MS / 1000};
    assert_int_equal(setsockopt(outsider->fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience), 0);
    assert_true(signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    SSL_CTX *context = SSL_CTX_new(TLS_client_method());
    assert_true(SSL_CTX_set_min_proto_version(context, 0) &&
                SSL_CTX_set_max_proto_version(context, wishes.version_max));
    assert_true(!wishes.ciphers || SSL_CTX_set_cipher_list(context, wishes.ciphers));
    if (wishes.authority) {
        assert_true(SSL_CTX_load_verify_file(context, wishes.authority));
        X509_VERIFY_PARAM *demands = SSL_CTX_get0_param(context);
        const char *name = wishes.name ? wishes.name : "localhost";
        assert_true(X509_VERIFY_PARAM_set1_ip_asc(demands, name) || X509_VERIFY_PARAM_set1_host(demands, name, 0));
        SSL_CTX_set_verify(context, SSL_VERIFY_PEER, NULL);
    }
    outsider->tls = SSL_new(context);
    SSL_CTX_free(context);
    assert_true(SSL_set_fd(outsider->tls, outsider->fd));
    ERR_clear_error();
    return SSL_connect(outsider->tls) == 1;
}

Outsider *secure(Outsider *outsider) {
    if (!try_secure(outsider, (TlsWishes){0})) {
        fail_msg("The handshake failed: %s", ERR_error_string(ERR_peek_error(), NULL));
    }
    return outsider;
}

const char *fingerprint_seen(const Outsider *outsider) {
    uint8_t *key = NULL;
    uint8_t digest[SHA256_DIGEST_LENGTH];
    int length = i2d_X509_PUBKEY(X509_get_X509_PUBKEY(SSL_get0_peer_certificate(outsider->tls)), &key);
    assert_true(length > 0);
    SHA256(key, (size_t)length, digest);
    OPENSSL_free(key);
    char base32[27] = "";
    for (int i = 0, bit = 0; i < 26; i++) {
        int digit = 0;
        for (; bit < 5 * (i + 1); bit++) {
            digit = 2 * digit + (digest[bit / 8] >> (7 - bit % 8) & 1);
        }
        base32[i] = (char)(digit < 26 ? 'a' + digit : '2' + digit - 26);
    }
    return json_string_value(json_keep(json_string(base32)));
}

static BIO *open_file(const Path *folder, const char *name, const char *ending, const char *mode) {
    Path path = path_join(folder->text, name);
    text_append(path.text, sizeof path.text, "%s", ending);
    BIO *file = BIO_new_file(path.text, mode);
    assert_non_null(file);
    return file;
}

static void set_name(X509_NAME *name, const char *text) {
    assert_true(X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)text, -1, -1, 0));
}

static EVP_PKEY *read_key(const Path *folder, const char *name) {
    BIO *file = open_file(folder, name, ".key", "r");
    EVP_PKEY *key = PEM_read_bio_PrivateKey(file, NULL, NULL, NULL);
    BIO_free(file);
    return key;
}

void make_certificate(const Path *folder, const char *name, const char *issuer) {
    EVP_PKEY *key = EVP_EC_gen("P-256");
    BIO *file = open_file(folder, name, ".key", "w");
    assert_true(PEM_write_bio_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL));
    BIO_free(file);
    EVP_PKEY_free(key);
    reissue_certificate(folder, name, issuer, HOUR_S);
}

void reissue_certificate(const Path *folder, const char *name, const char *issuer, int valid_s) {
    EVP_PKEY *key = read_key(folder, name);
    EVP_PKEY *signer = read_key(folder, issuer ? issuer : name);
    X509 *certificate = X509_new();
    X509_EXTENSION *purpose = issuer ? X509V3_EXT_conf_nid(NULL, NULL, NID_subject_alt_name, "DNS:localhost")
                                     : X509V3_EXT_conf_nid(NULL, NULL, NID_basic_constraints, "critical,CA:TRUE");
    set_name(X509_get_subject_name(certificate), name);
    set_name(X509_get_issuer_name(certificate), issuer ? issuer : name);
    assert_true(X509_set_version(certificate, X509_VERSION_3) && X509_add_ext(certificate, purpose, -1) &&
                X509_gmtime_adj(X509_getm_notBefore(certificate), -HOUR_S) &&
                X509_gmtime_adj(X509_getm_notAfter(certificate), valid_s) && X509_set_pubkey(certificate, key) &&
                X509_sign(certificate, signer, EVP_sha256()));
    BIO *file = open_file(folder, name, ".pem", "w");
    assert_true(PEM_write_bio_X509(file, certificate));
    BIO_free(file);
    X509_EXTENSION_free(purpose);
    X509_free(certificate);
    EVP_PKEY_free(signer);
    EVP_PKEY_free(key);
}
