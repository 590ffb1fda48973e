#include "server/io/identity.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/paths.h"
#include "server/io/backups.h"

struct Identity {
    TlsCredentials *credentials;
};

// How likely it is that a friend can reach an address.
typedef enum Reach { REACH_NONE, REACH_IPV6, REACH_PRIVATE, REACH_PUBLIC } Reach;

static bool is_given(const char *text) {
    return text && text[0] != '\0';
}

Identity *identity_open(IdentityFiles files, Problem *problem) {
    if (is_given(files.certificate) != is_given(files.key)) {
        problem_set(problem, "Set both tls.certificate and tls.key, or neither.");
        return NULL;
    }
    TlsCredentials *credentials = is_given(files.key)
                                      ? credentials_open_issued(files.certificate, files.key, problem)
                                      : credentials_open_own(path_join(files.data, KEY_FILE).text, problem);
    if (!credentials) {
        return NULL;
    }
    Identity *identity = NEW(Identity);
    identity->credentials = credentials;
    return identity;
}

void identity_free(Identity *identity) {
    if (identity) {
        credentials_release(identity->credentials);
        free(identity);
    }
}

void identity_offer(Identity *identity, Stream *stream) {
    stream_offer_tls(stream, identity->credentials);
}

static Reach reach_of(const uv_interface_address_t *interface, bool allows_ipv6) {
    if (interface->is_internal) {
        return REACH_NONE;
    }
    if (interface->address.address4.sin_family == AF_INET6) {
        return allows_ipv6 && !IN6_IS_ADDR_LINKLOCAL(&interface->address.address6.sin6_addr) ? REACH_IPV6 : REACH_NONE;
    }
    const uint8_t *v4 = (const uint8_t *)&interface->address.address4.sin_addr;
    if (v4[0] == 169 && v4[1] == 254) {
        return REACH_NONE; // link-local
    }
    bool is_private = v4[0] == 10 || (v4[0] == 172 && v4[1] / 16 == 1) || (v4[0] == 192 && v4[1] == 168) ||
                      (v4[0] == 100 && v4[1] / 64 == 1); // RFC 1918 and RFC 6598
    return is_private ? REACH_PRIVATE : REACH_PUBLIC;
}

static void find_likeliest_host(Address *address) {
    bool allows_ipv6 = !text_equal(address->host, "0.0.0.0");
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    text_copy(address->host, sizeof address->host, "localhost");
    if (uv_interface_addresses(&interfaces, &count) != 0) {
        return;
    }
    Reach best = REACH_NONE;
    for (int i = 0; i < count; i++) {
        Reach reach = reach_of(&interfaces[i], allows_ipv6);
        if (reach > best) {
            best = reach;
            uv_ip_name((const struct sockaddr *)&interfaces[i].address, address->host, sizeof address->host);
        }
    }
    uv_free_interface_addresses(interfaces, count);
}

AddressText identity_join_address(const Identity *identity, const Address *listening, const char *public_host) {
    Address join = *listening;
    Problem ignored;
    if (is_given(public_host) && address_parse(public_host, &join, &ignored)) {
        bool names_port = text_equal(address_text(&join).text, public_host); // as behind a router that maps ports
        join.port = names_port ? join.port : listening->port;
    } else if (text_equal(join.host, EVERY_INTERFACE) || text_equal(join.host, "::") ||
               text_equal(join.host, "0.0.0.0")) {
        find_likeliest_host(&join);
    }
    text_copy(join.fingerprint, sizeof join.fingerprint, credentials_fingerprint(identity->credentials));
    return address_join_text(&join);
}
