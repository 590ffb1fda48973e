#include "proto/net/tls.h"

#include "common/base/memory.h"
#include "proto/net/read_buffers.h"
#include "proto/net/tls_private.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>
#include <pthread.h>
#include <string.h>

enum { CHAIN_BYTES_MAX = 32 * 1024 };

struct Tls {
    SSL *ssl;
    bool is_secured;
};

// Each is made when it is first needed, and never changes, so all threads share it.
static BIO_METHOD *shared_buffers;
static SSL_CTX *client_context;
static X509_STORE *authorities;

static _Thread_local Bytes unread; // empty outside tls_advance
static _Thread_local Buffer output;

static int read_input(BIO *bio, char *out, size_t size, size_t *length) {
    BIO_clear_retry_flags(bio);
    *length = size < unread.length ? size : unread.length;
    if (*length == 0) {
        BIO_set_retry_read(bio);
        return 0;
    }
    memcpy(out, unread.data, *length);
    unread = bytes_after(unread, *length);
    return 1;
}

static int write_output(BIO *bio, const char *bytes, size_t length, size_t *written) {
    (void)bio;
    buffer_append(&output, (Bytes){(const uint8_t *)bytes, length});
    *written = length;
    return 1;
}

static long control(BIO *bio, int command, long number, void *pointer) {
    (void)bio;
    (void)number;
    (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

// OpenSSL's own memory BIOs would each keep the largest size that they ever had.
static void make_shared_buffers(void) {
    shared_buffers = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "shared buffers");
    if (shared_buffers) {
        BIO_meth_set_read_ex(shared_buffers, read_input);
        BIO_meth_set_write_ex(shared_buffers, write_output);
        BIO_meth_set_ctrl(shared_buffers, control);
    }
}

static BIO *create_bio(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_shared_buffers);
    return shared_buffers ? BIO_new(shared_buffers) : NULL;
}

SSL_CTX *tls_context_create(const SSL_METHOD *method) {
    SSL_CTX *context = SSL_CTX_new(method);
    if (!context || !SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) ||
        !SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20")) { // for TLS 1.2; all of 1.3's are sound
        SSL_CTX_free(context);
        return NULL;
    }
    SSL_CTX_set_options(context, SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_COMPRESSION);
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_NO_AUTO_CHAIN);
    SSL_CTX_set_max_cert_list(context, CHAIN_BYTES_MAX);
    return context;
}

static Tls *create(SSL_CTX *context, void (*take_side)(SSL *ssl)) {
    SSL *ssl = context ? SSL_new(context) : NULL;
    BIO *bio = ssl ? create_bio() : NULL;
    if (!bio) {
        SSL_free(ssl);
        return NULL;
    }
    SSL_set_bio(ssl, bio, bio);
    take_side(ssl);
    Tls *tls = NEW(Tls);
    tls->ssl = ssl;
    return tls;
}

Tls *tls_accept(TlsCredentials *credentials) {
    return create(credentials_context(credentials), SSL_set_accept_state);
}

// An address is checked against the certificate's addresses, and may not be sent as a server name.
static bool expect_host(SSL *ssl, const char *host) {
    SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host) == 1 ||
           (host[0] != '\0' && SSL_set1_host(ssl, host) == 1 && SSL_set_tlsext_host_name(ssl, host) == 1);
}

static void make_client_context(void) {
    client_context = tls_context_create(TLS_client_method());
}

Tls *tls_connect(const char *host) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_client_context);
    Tls *tls = create(client_context, SSL_set_connect_state);
    if (tls && !expect_host(tls->ssl, host_name_of(host).text)) {
        tls_free(tls);
        return NULL;
    }
    return tls;
}

void tls_free(Tls *tls) {
    if (tls) {
        SSL_free(tls->ssl);
        free(tls);
    }
}

TlsEvent tls_advance(Tls *tls, Bytes *input, Bytes *plain) {
    ReadBuffers *buffers = read_buffers();
    *plain = (Bytes){buffers->record, 0};
    if (tls->is_secured && input->length == 0 && !SSL_has_pending(tls->ssl)) {
        return TLS_NEEDS_INPUT; // OpenSSL would take a buffer to find that out
    }
    unread = *input;
    ERR_clear_error(); // or another connection's error would be taken for this one's
    int result = tls->is_secured ? SSL_read_ex(tls->ssl, buffers->record, sizeof buffers->record, &plain->length)
                                 : SSL_do_handshake(tls->ssl);
    *input = unread;
    unread = (Bytes){0};
    if (result == 1) {
        TlsEvent event = tls->is_secured ? TLS_RECEIVED : TLS_SECURED;
        tls->is_secured = true;
        return event;
    }
    int error = SSL_get_error(tls->ssl, result);
    return error == SSL_ERROR_WANT_READ ? TLS_NEEDS_INPUT : error == SSL_ERROR_ZERO_RETURN ? TLS_CLOSED : TLS_FAILED;
}

// Gives an X509_V_ code.
static int verify(SSL *ssl, X509 *certificate, unsigned long flags) {
    X509_STORE_CTX *check = X509_STORE_CTX_new();
    int outcome = X509_V_ERR_UNSPECIFIED;
    if (check && X509_STORE_CTX_init(check, authorities, certificate, SSL_get_peer_cert_chain(ssl)) &&
        X509_STORE_CTX_set_default(check, "ssl_server") &&
        X509_VERIFY_PARAM_set1(X509_STORE_CTX_get0_param(check), SSL_get0_param(ssl))) {
        X509_VERIFY_PARAM_set_auth_level(X509_STORE_CTX_get0_param(check), 2); // no SHA-1, and no short RSA keys
        X509_STORE_CTX_set_flags(check, flags);
        if (X509_verify_cert(check) == 1) {
            outcome = X509_V_OK;
        } else if (X509_STORE_CTX_get_error(check) != X509_V_OK) {
            outcome = X509_STORE_CTX_get_error(check);
        }
    }
    X509_STORE_CTX_free(check);
    return outcome;
}

static void load_authorities(void) {
    authorities = X509_STORE_new();
    if (authorities) {
        X509_STORE_set_default_paths(authorities);
    }
}

static CaVerdict ask_authorities(SSL *ssl, X509 *certificate) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (X509_self_signed(certificate, 0) != 0) {
        return CA_VERDICT_NONE; // the usual case, which need not wait for the CAs to load
    }
    pthread_once(&once, load_authorities);
    int outcome = verify(ssl, certificate, 0);
    // Expiry must be its only fault, or an impostor could pass for a host who is late to renew.
    if (outcome == X509_V_ERR_CERT_HAS_EXPIRED && verify(ssl, certificate, X509_V_FLAG_NO_CHECK_TIME) == X509_V_OK) {
        return CA_VERDICT_EXPIRED;
    }
    return outcome == X509_V_OK ? CA_VERDICT_VALID : CA_VERDICT_NONE;
}

bool tls_identify_server(const Tls *tls, TlsPeer *peer) {
    X509 *certificate = SSL_get0_peer_certificate(tls->ssl);
    peer->ca_verdict = certificate ? ask_authorities(tls->ssl, certificate) : CA_VERDICT_NONE;
    return certificate && key_fingerprint(X509_get0_pubkey(certificate), peer->fingerprint);
}

bool tls_write(Tls *tls, Bytes plain) {
    size_t written = 0;
    return SSL_write_ex(tls->ssl, plain.data, plain.length, &written) == 1;
}

void tls_write_close(Tls *tls) {
    (void)SSL_shutdown(tls->ssl);
}

Bytes tls_output(void) {
    return buffer_bytes(&output);
}

void tls_clear_output(void) {
    buffer_consume(&output, output.length);
}
