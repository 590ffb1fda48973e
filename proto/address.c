#include "proto/address.h"

#include "common/base/text.h"

#include <arpa/inet.h>
#include <idn2.h>
#include <string.h>

static void lower_ascii(char *text) {
    for (char *letter = text; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
}

static bool is_ascii(const char *text) {
    while (*text != '\0' && (uint8_t)*text <= INT8_MAX) {
        text++;
    }
    return *text == '\0';
}

// Moves `mark` and what follows it out of the typed text, and keeps the latter in `part`, in lower case. False unless
// that is exactly `length` digits, or there is no such mark.
static bool take_part(char *typed, char mark, char *part, size_t length) {
    char *digits = strchr(typed, mark);
    if (!digits) {
        return true;
    }
    *digits++ = '\0';
    lower_ascii(digits);
    if (strlen(digits) != length || strspn(digits, FINGERPRINT_DIGITS) != length) {
        return false;
    }
    text_copy(part, length + 1, digits);
    return true;
}

static bool refuse_form(Problem *problem) {
    return FAIL(problem, "An address is HOST or HOST:PORT, such as localhost:%d.", DEFAULT_PORT);
}

static bool keep_host(const char *host, Address *address, Problem *problem) {
    if (strlen(host) >= sizeof address->host) {
        return FAIL(problem, "The address is too long: the limit is %zu bytes.", sizeof address->host - 1);
    }
    text_copy(address->host, sizeof address->host, host);
    return true;
}

// One host has one spelling, so that the name which is looked up is also the one that is checked and remembered.
static bool respell_host(Address *address, Problem *problem) {
    struct in6_addr ipv6;
    if (inet_pton(AF_INET6, address->host, &ipv6) == 1) {
        inet_ntop(AF_INET6, &ipv6, address->host, sizeof address->host);
        return true;
    }
    if (is_ascii(address->host)) {
        if (!strchr(address->host, '%')) { // an interface's name keeps its case
            lower_ascii(address->host);
        }
        return true;
    }
    char *ascii = NULL;
    int error = idn2_to_ascii_8z(address->host, &ascii, IDN2_NONTRANSITIONAL);
    if (error == IDN2_DISALLOWED) { // names with symbols, such as ☃.net, exist from before IDNA 2008
        error = idn2_to_ascii_8z(address->host, &ascii, IDN2_TRANSITIONAL);
    }
    // A wide letter can turn into punctuation.
    bool is_name = error == IDN2_OK && ascii[0] != '\0' && !strpbrk(ascii, " []@:/#");
    bool is_kept =
        is_name ? keep_host(ascii, address, problem) : FAIL(problem, "'%s' is not a host name.", address->host);
    idn2_free(ascii);
    return is_kept;
}

static bool take_host_and_port(char *typed, Address *address, Problem *problem) {
    char *host = typed;
    char *colon = strrchr(typed, ':');
    char *bracket = strrchr(typed, ']');
    if (typed[0] == '[' && bracket && (bracket[1] == ':' || bracket[1] == '\0')) {
        host++;
        colon = bracket[1] == ':' ? bracket + 1 : NULL;
        *bracket = '\0';
    } else if (colon != strchr(typed, ':')) {
        colon = NULL; // a bare IPv6 address
    }
    if (strpbrk(host, " []@") || host[0] == '\0' || host == colon) {
        return refuse_form(problem);
    }
    int64_t port = DEFAULT_PORT;
    if (colon) {
        *colon = '\0';
        if (!text_to_integer(colon + 1, 0, UINT16_MAX, &port)) {
            return FAIL(problem, "A port is a number up to %d, not '%s'.", UINT16_MAX, colon + 1);
        }
    }
    address->port = (int)port;
    return keep_host(host, address, problem) && respell_host(address, problem);
}

bool address_parse(const char *text, Address *address, Problem *problem) {
    char typed[sizeof(AddressText)];
    Address parsed = {.port = 0};
    if (!text_clean(typed, sizeof typed, (int)sizeof typed - 1, text, "The address", problem)) {
        return false;
    }
    if (strstr(typed, "://")) {
        return refuse_form(problem);
    }
    if (!take_part(typed, '#', parsed.fingerprint, FINGERPRINT_LENGTH)) {
        return FAIL(problem, "The fingerprint after # is %d letters and digits (2 to 7): copy the whole join address.",
                    FINGERPRINT_LENGTH);
    }
    if (!take_part(typed, '/', parsed.secret, JOIN_SECRET_LENGTH)) {
        return FAIL(problem, "The secret after / is %d letters and digits (2 to 7): copy the whole join address.",
                    JOIN_SECRET_LENGTH);
    }
    if (!take_host_and_port(typed, &parsed, problem)) {
        return false;
    }
    *address = parsed;
    return true;
}

AddressText address_text(const Address *address) {
    AddressText shown;
    bool is_ipv6 = strchr(address->host, ':') != NULL;
    text_format(shown.text, sizeof shown.text, "%s%s%s:%d", is_ipv6 ? "[" : "", address->host, is_ipv6 ? "]" : "",
                address->port);
    return shown;
}

AddressText address_join_text(const Address *address) {
    AddressText shown = address_text(address);
    if (address->secret[0] != '\0') {
        text_append(shown.text, sizeof shown.text, "/%s", address->secret);
    }
    if (address->fingerprint[0] != '\0') {
        text_append(shown.text, sizeof shown.text, "#%s", address->fingerprint);
    }
    return shown;
}

HostName host_name_of(const char *host) {
    HostName name;
    text_copy(name.text, sizeof name.text, host);
    size_t length = strlen(name.text);
    if (length > 1 && name.text[length - 1] == '.') {
        name.text[length - 1] = '\0';
    }
    name.text[strcspn(name.text, "%")] = '\0';
    return name;
}

bool host_is_loopback(const char *host) {
    struct in_addr ipv4;
    struct in6_addr ipv6;
    return text_equal(host, "localhost") ||
           (inet_pton(AF_INET, host, &ipv4) == 1 && ntohl(ipv4.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET) ||
           (inet_pton(AF_INET6, host, &ipv6) == 1 && IN6_IS_ADDR_LOOPBACK(&ipv6));
}

bool address_same_place(const Address *a, const Address *b) {
    bool has_interface = strchr(a->host, '%') || strchr(b->host, '%');
    return a->port == b->port && (has_interface ? text_equal(a->host, b->host)
                                                : text_equal(host_name_of(a->host).text, host_name_of(b->host).text));
}

const char *address_secret_for(const Address *address, bool is_verified) {
    return address->secret[0] != '\0' && (address->fingerprint[0] != '\0' || is_verified) ? address->secret : NULL;
}

void address_mask_secrets(char *text) {
    for (char *slash = text; (slash = strchr(slash, '/')); slash++) {
        char *digits = slash + 1;
        if (strspn(digits, FINGERPRINT_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == JOIN_SECRET_LENGTH) {
            memset(digits, '*', JOIN_SECRET_LENGTH);
        }
    }
}

void join_secret_spell(char secret[static JOIN_SECRET_SIZE], const uint8_t drawn[static JOIN_SECRET_LENGTH]) {
    for (int i = 0; i < JOIN_SECRET_LENGTH; i++) {
        secret[i] = FINGERPRINT_DIGITS[drawn[i] % (sizeof FINGERPRINT_DIGITS - 1)];
    }
    secret[JOIN_SECRET_LENGTH] = '\0';
}
