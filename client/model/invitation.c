#include "client/model/client.h"

#include <string.h>

bool invitation_read_address(const char *pasted, Address *address, Problem *problem) {
    static const char COMMAND[] = "lanternwild ";
    const char *command = strstr(pasted, COMMAND);
    const char *rest = command ? command + strlen(COMMAND) : "";
    return address_parse(rest[strspn(rest, " ")] != '\0' ? rest : pasted, address, problem);
}

bool invitation_is_wanted(const Client *client) {
    return client->link.registration == REGISTRATION_INVITE && !trust_join_secret(client);
}

static bool take_address(Client *client, const char *pasted, Problem *problem) {
    const Trust *trust = &client->trust;
    const char *key = trust->known.address.fingerprint; // empty without TLS, and so on this machine
    Address address;
    if (!invitation_read_address(pasted, &address, problem)) {
        return false;
    }
    if (key[0] != '\0' && address.fingerprint[0] != '\0' && !text_equal(key, address.fingerprint)) {
        return FAIL(problem,
                    "That address is for a server with another key, so nothing was sent. Check it with the host.");
    }
    if (!address_secret_for(&address, key[0] == '\0' || trust->vouching == VOUCHING_VALID)) {
        return FAIL(problem, "That address lacks its part after %c. Ask the host for the whole join address.",
                    address.secret[0] == '\0' ? '/' : '#');
    }
    trust_keep_join_secret(client, address.secret);
    return true;
}

bool invitation_choose(Client *client, const char *typed, const char **invitation, Problem *problem) {
    bool is_address = strpbrk(typed, ":/#") != NULL;
    if (!is_address && typed[0] != '\0') {
        *invitation = typed;
        return true;
    }
    if (is_address && !take_address(client, typed, problem)) {
        return false;
    }
    *invitation = client->link.registration == REGISTRATION_INVITE ? trust_join_secret(client) : NULL;
    return true;
}

const char *invitation_on_refused(Client *client, InvitationKind sent) {
    static const char *const refusals[] = {
        [INVITATION_NONE] = NOTICE_OF_INVITATION,
        [INVITATION_CODE] =
            "That invitation code is wrong, used up or out of date. Ask the host for the whole join address.",
        [INVITATION_SECRET] = ("That join address is out of date. " ADVICE_ON_INVITATION),
    };
    client->link.registration = REGISTRATION_INVITE; // it may have been open at hello
    if (sent == INVITATION_SECRET) {
        trust_keep_join_secret(client, "");
    }
    return refusals[sent];
}
