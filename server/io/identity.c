#include "server/io/identity.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "proto/net/paths.h"
#include "server/backup/backups.h"
#include "server/io/system_messages.h"
#include "server/runtime/log.h"

#include <string.h>

enum { REVIEW_GAP_S = 24 * 60 * 60 };

struct Identity {
    TlsCredentials *credentials;
    bool is_supplied;
    Path certificate;
    ServerNames names;
    time_t review_due;
    Problem warning; // from the last review
};

// How likely it is that a friend can reach an address.
typedef enum Reach { REACH_NONE, REACH_IPV6, REACH_PRIVATE, REACH_PUBLIC } Reach;

static bool is_given(const char *text) {
    return text && text[0] != '\0';
}

// Whatever is not a name that a certificate can hold, such as a machine's name with a space in it, is left out.
static void add_name(ServerNames *names, const char *host) {
    Address address;
    Problem ignored;
    if (!address_parse(host, &address, &ignored)) {
        return;
    }
    HostName name = host_name_of(address.host);
    bool is_wanted = strspn(name.text, "abcdefghijklmnopqrstuvwxyz0123456789-_.:") == strlen(name.text);
    for (int i = 0; i < names->count; i++) {
        is_wanted &= !text_equal(names->list[i].text, name.text);
    }
    if (is_wanted && names->count < SERVER_NAMES_MAX) {
        names->list[names->count++] = name;
    }
}

static ServerNames names_of_this_machine(void) {
    ServerNames names = {0};
    char machine[UV_MAXHOSTNAMESIZE];
    add_name(&names, "localhost");
    add_name(&names, "127.0.0.1");
    add_name(&names, "::1");
    if (uv_os_gethostname(machine, &(size_t){sizeof machine}) == 0) {
        add_name(&names, machine);
    }
    return names;
}

static bool check_dates(const Identity *identity, time_t now, Problem *problem) {
    Validity validity = credentials_validity(identity->credentials);
    if (now < validity.from) {
        return FAIL(problem, "The certificate %s is not valid until %s. Check this machine's clock.",
                    identity->certificate.text, log_stamp(validity.from).text);
    }
    return now < validity.until ||
           FAIL(problem,
                "The certificate %s expired at %s, so no authority vouches for this server. Renew it, then reload.",
                identity->certificate.text, log_stamp(validity.until).text);
}

// Neither fault stops the server: players who know its key can still play.
static void review_certificate(Identity *identity) {
    time_t now = time(NULL);
    Problem problem;
    bool is_fine = identity->is_supplied ? check_dates(identity, now, &problem)
                                         : credentials_sign_for_self(identity->credentials, identity->certificate.text,
                                                                     &identity->names, now, &problem);
    text_sanitize(identity->warning.text, sizeof identity->warning.text, is_fine ? "" : problem.text);
    if (!is_fine) {
        Buffer line = {0};
        buffer_print_line(&line, "%s Warning: %s", log_stamp(now).text, identity->warning.text);
        write_log(buffer_bytes(&line));
        buffer_free(&line);
    }
    time_t until = credentials_validity(identity->credentials).until;
    identity->review_due = now < until && until < now + REVIEW_GAP_S ? until : now + REVIEW_GAP_S;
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
    identity->is_supplied = is_given(files.key);
    text_copy(identity->certificate.text, sizeof identity->certificate.text,
              identity->is_supplied ? files.certificate : path_join(files.data, CERTIFICATE_FILE).text);
    identity->names = names_of_this_machine();
    return identity;
}

void identity_free(Identity *identity) {
    if (identity) {
        credentials_release(identity->credentials);
        free(identity);
    }
}

void identity_offer(Identity *identity, Stream *stream, Workers *workers) {
    if (time(NULL) >= identity->review_due) {
        review_certificate(identity);
    }
    stream_offer_tls(stream, identity->credentials, workers);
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

static bool is_wildcard(const char *host) {
    return text_equal(host, EVERY_INTERFACE) || text_equal(host, "::") || text_equal(host, "0.0.0.0");
}

static bool names_port(const char *typed, const Address *parsed) {
    return strstr(typed, strchr(parsed->host, ':') ? "]:" : ":") != NULL;
}

static Address place_to_join(const Address *listening, const char *public_host) {
    Address join = *listening;
    Problem ignored;
    if (is_given(public_host) && address_parse(public_host, &join, &ignored)) {
        join.port = names_port(public_host, &join) ? join.port : listening->port; // as behind a router that maps ports
    } else if (is_wildcard(join.host)) {
        find_likeliest_host(&join);
    }
    return join;
}

void identity_set_address(Identity *identity, const Address *listening, const char *public_host) {
    identity->names = names_of_this_machine();
    add_name(&identity->names, place_to_join(listening, public_host).host);
    if (!is_wildcard(listening->host)) {
        add_name(&identity->names, listening->host);
    }
    review_certificate(identity);
}

Problem identity_warning(const Identity *identity) {
    return identity->warning;
}

AddressText identity_join_address(const Identity *identity, const Address *listening, const char *public_host) {
    Address join = place_to_join(listening, public_host);
    text_copy(join.fingerprint, sizeof join.fingerprint, credentials_fingerprint(identity->credentials));
    return address_join_text(&join);
}
