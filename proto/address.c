#include "proto/address.h"

#include "common/base/text.h"

#include <string.h>

// Moves what follows a `#` out of the typed text.
static bool take_fingerprint(char *typed, char fingerprint[static FINGERPRINT_SIZE], Problem *problem) {
    char *mark = strchr(typed, '#');
    if (!mark) {
        return true;
    }
    *mark++ = '\0';
    for (char *letter = mark; *letter; letter++) {
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    }
    if (strlen(mark) != FINGERPRINT_LENGTH || strspn(mark, FINGERPRINT_DIGITS) != FINGERPRINT_LENGTH) {
        return FAIL(problem, "The fingerprint after # is %d letters and digits (2 to 7): copy the whole join address.",
                    FINGERPRINT_LENGTH);
    }
    text_copy(fingerprint, FINGERPRINT_SIZE, mark);
    return true;
}

bool address_parse(const char *text, Address *address, Problem *problem) {
    char typed[sizeof(AddressText)];
    char fingerprint[FINGERPRINT_SIZE] = "";
    if (!text_clean(typed, sizeof typed, (int)sizeof typed - 1, text, "The address", problem) ||
        !take_fingerprint(typed, fingerprint, problem)) {
        return false;
    }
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
    if (strpbrk(host, " /[]@") || host[0] == '\0' || host == colon) {
        return FAIL(problem, "An address is HOST or HOST:PORT, such as localhost:%d.", DEFAULT_PORT);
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
    text_copy(address->fingerprint, sizeof address->fingerprint, fingerprint);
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
    if (address->fingerprint[0] != '\0') {
        text_append(shown.text, sizeof shown.text, "#%s", address->fingerprint);
    }
    return shown;
}
