#include "proto/address.h"

#include "common/base/text.h"

#include <string.h>

// Moves `mark` and what follows it out of the typed text, and keeps the latter in `part`, in lower case. False unless
// that is exactly `length` digits, or there is no such mark.
static bool take_part(char *typed, char mark, char *part, size_t length) {
    char *digits = strchr(typed, mark);
    if (!digits) {
        return true;
    }
    *digits++ = '\0';
    for (char *letter = digits; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    if (strlen(digits) != length || strspn(digits, FINGERPRINT_DIGITS) != length) {
        return false;
    }
    text_copy(part, length + 1, digits);
    return true;
}

static bool refuse_form(Problem *problem) {
    return FAIL(problem, "An address is HOST or HOST:PORT, such as localhost:%d.", DEFAULT_PORT);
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
    if (strlen(host) >= sizeof address->host) {
        return FAIL(problem, "The address is too long: the limit is %zu bytes.", sizeof address->host - 1);
    }
    text_copy(address->host, sizeof address->host, host);
    address->port = (int)port;
    return true;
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
