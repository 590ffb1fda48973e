#include "client/session/invitation.h"

#include "common/base/text.h"

#include <string.h>

// Without TLS the server is on this machine, and has no key to keep the secret under.
const char *invitation_join_secret(const Link *link) {
    return target_uses_tls(&link->target) ? address_secret_for(&link->trust.known.address, false)
                                          : address_secret_for(&link->target.address, true);
}

// An empty secret forgets it.
static void keep_join_secret(Link *link, const char *secret) {
    Target *target = &link->target;
    Address *keeper = target_uses_tls(target) ? &link->trust.known.address : &target->address;
    target->address.secret[0] = '\0'; // or the next connection would bring it back
    text_copy(keeper->secret, sizeof keeper->secret, secret);
    link->trust.is_unrecorded |= target_uses_tls(target);
}

bool invitation_is_wanted(const Link *link) {
    return link->registration == REGISTRATION_INVITE && !invitation_join_secret(link);
}

static bool take_address(Link *link, const char *pasted, Problem *problem) {
    const Trust *trust = &link->trust;
    const char *key = trust->known.address.fingerprint; // empty without TLS, and so on this machine
    Address address;
    if (!target_read_address(pasted, &address, problem)) {
        return false;
    }
    if (key[0] != '\0' && address.fingerprint[0] != '\0' && !text_equal(key, address.fingerprint)) {
        return FAIL(problem,
                    "That address is for a server with another key, so nothing was sent. Check it with the host.");
    }
    if (!address_secret_for(&address, key[0] == '\0' || trust->ca_verdict == CA_VERDICT_VALID)) {
        return FAIL(problem, "That address lacks its part after %c. Ask the host for the whole join address.",
                    address.secret[0] == '\0' ? '/' : '#');
    }
    keep_join_secret(link, address.secret);
    return true;
}

bool invitation_choose(Link *link, const char *typed, const char **invitation, Problem *problem) {
    bool is_address = strpbrk(typed, ":/#") != NULL;
    if (!is_address && typed[0] != '\0') {
        *invitation = typed;
        return true;
    }
    if (is_address && !take_address(link, typed, problem)) {
        return false;
    }
    *invitation = link->registration == REGISTRATION_INVITE ? invitation_join_secret(link) : NULL;
    return true;
}

void invitation_on_refused(Link *link, InvitationKind sent) {
    link->registration = REGISTRATION_INVITE; // it may have been open at hello
    if (sent == INVITATION_SECRET) {
        keep_join_secret(link, "");
    }
}
