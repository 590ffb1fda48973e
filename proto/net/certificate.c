#include "proto/net/certificate.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/pem_file.h"
#include "proto/net/tls_private.h"

#include <arpa/inet.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <sys/stat.h>

// Long, because whoever holds a copy needs the next one. It starts early for clients whose clocks are behind.
enum { LIFE_DAYS = 3650, BACKDATED_DAYS = 1, SERIAL_BITS = 127 };

static bool is_ip_address(const char *name) {
    struct in6_addr parsed;
    return inet_pton(AF_INET, name, &parsed) == 1 || inet_pton(AF_INET6, name, &parsed) == 1;
}

static bool add_names(X509 *certificate, const ServerNames *names) {
    GENERAL_NAMES *list = GENERAL_NAMES_new();
    bool is_added = list != NULL;
    for (int i = 0; is_added && i < names->count; i++) {
        const char *text = names->list[i].text;
        GENERAL_NAME *name = a2i_GENERAL_NAME(NULL, NULL, NULL, is_ip_address(text) ? GEN_IPADD : GEN_DNS, text, 0);
        is_added = name && sk_GENERAL_NAME_push(list, name) > 0;
    }
    is_added = is_added && X509_add1_ext_i2d(certificate, NID_subject_alt_name, list, 0, X509V3_ADD_DEFAULT) == 1;
    GENERAL_NAMES_free(list);
    return is_added;
}

// It is no authority, so trusting it lets this server pose as no other.
static bool add_purposes(X509 *certificate) {
    static const struct {
        int nid;
        const char *value;
    } rows[] = {
        {NID_basic_constraints, "critical,CA:FALSE"},
        {NID_ext_key_usage, "serverAuth"},
        {NID_subject_key_identifier, "hash"},
        {NID_authority_key_identifier, "keyid:always"},
    };
    X509V3_CTX context = {0};
    X509V3_set_ctx(&context, certificate, certificate, NULL, NULL, 0);
    bool is_added = true;
    for (int i = 0; is_added && i < COUNT_OF(rows); i++) {
        X509_EXTENSION *extension = X509V3_EXT_conf_nid(NULL, &context, rows[i].nid, rows[i].value);
        is_added = extension && X509_add_ext(certificate, extension, -1) == 1;
        X509_EXTENSION_free(extension);
    }
    return is_added;
}

// The subject holds the fingerprint, so that several servers' certificates can share one file of trusted ones.
static bool set_subject(X509 *certificate, const EVP_PKEY *key) {
    char fingerprint[FINGERPRINT_SIZE];
    char subject[sizeof "Lanternwild " + FINGERPRINT_LENGTH];
    if (!key_fingerprint(key, fingerprint)) {
        return false;
    }
    text_format(subject, sizeof subject, "Lanternwild %s", fingerprint);
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)subject, -1, -1, 0) &&
           X509_set_issuer_name(certificate, name);
}

static bool set_serial(X509 *certificate) {
    BIGNUM *serial = BN_new();
    bool is_set = serial && BN_rand(serial, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
                  BN_to_ASN1_INTEGER(serial, X509_get_serialNumber(certificate));
    BN_free(serial);
    return is_set;
}

X509 *certificate_make(EVP_PKEY *key, const ServerNames *names, time_t now) {
    X509 *certificate = X509_new();
    if (certificate && X509_set_version(certificate, X509_VERSION_3) && set_serial(certificate) &&
        set_subject(certificate, key) && X509_time_adj_ex(X509_getm_notBefore(certificate), -BACKDATED_DAYS, 0, &now) &&
        X509_time_adj_ex(X509_getm_notAfter(certificate), LIFE_DAYS, 0, &now) && X509_set_pubkey(certificate, key) &&
        add_purposes(certificate) && add_names(certificate, names) && X509_sign(certificate, key, EVP_sha256()) > 0) {
        return certificate;
    }
    X509_free(certificate);
    return NULL;
}

X509 *certificate_read(const char *file) {
    struct stat status;
    BIO *pem = stat(file, &status) == 0 && S_ISREG(status.st_mode) ? BIO_new_file(file, "re") : NULL;
    X509 *certificate = pem ? PEM_read_bio_X509(pem, NULL, NULL, (char[]){""}) : NULL;
    BIO_free(pem);
    return certificate;
}

bool certificate_write(X509 *certificate, const char *file) {
    BIO *pem = BIO_new(BIO_s_mem());
    bool is_written = pem && PEM_write_bio_X509(pem, certificate) == 1 && pem_file_replace(file, pem);
    BIO_free(pem);
    return is_written;
}

static time_t seconds_of(const ASN1_TIME *time) {
    struct tm utc;
    return ASN1_TIME_to_tm(time, &utc) == 1 ? timegm(&utc) : 0;
}

Validity certificate_validity(const X509 *certificate) {
    return (Validity){seconds_of(X509_get0_notBefore(certificate)), seconds_of(X509_get0_notAfter(certificate))};
}

static bool has_name(X509 *certificate, const char *name) {
    return (is_ip_address(name)
                ? X509_check_ip_asc(certificate, name, 0)
                : X509_check_host(certificate, name, 0, X509_CHECK_FLAG_NEVER_CHECK_SUBJECT, NULL)) == 1;
}

bool certificate_fits(X509 *certificate, EVP_PKEY *key, const ServerNames *names, time_t now) {
    Validity validity = certificate_validity(certificate);
    bool fits = validity.from <= now && now + CERTIFICATE_RENEWAL_S < validity.until &&
                X509_check_private_key(certificate, key) == 1 && X509_verify(certificate, key) == 1;
    for (int i = 0; fits && i < names->count; i++) {
        fits = has_name(certificate, names->list[i].text);
    }
    return fits;
}
