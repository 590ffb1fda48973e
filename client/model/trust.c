#include "client/model/client.h"

#include "common/base/number.h"

static bool has_key(const KnownServer *server) {
    return server->address.fingerprint[0] != '\0';
}

static bool share_key(const KnownServer *a, const KnownServer *b) {
    return text_equal(a->address.fingerprint, b->address.fingerprint);
}

void trust_list_recents(Client *client, const AddressBook *book) {
    Recents *recents = &client->recents;
    recents->count = int_min(book->count, RECENT_MAX);
    for (int i = 0; i < recents->count; i++) {
        const Address *known = &book->servers[i].address;
        recents->addresses[i] = (Address){.port = known->port};
        text_copy(recents->addresses[i].host, HOST_SIZE, known->host);
    }
}

void trust_recall(Client *client, const AddressBook *book) {
    Trust *trust = &client->trust;
    const KnownServer *found = address_book_find(book, &client->link.target.address);
    trust->known = trust->recalled = found ? *found : (KnownServer){0};
    trust->damage = book->damage;
}

void trust_record(Client *client, AddressBook *book) {
    Trust *trust = &client->trust;
    const KnownServer *stored = address_book_find(book, &trust->known.address);
    KnownServer merged = trust->known;
    trust->is_unrecorded = false;
    if (stored && !share_key(stored, &merged) && !share_key(stored, &trust->recalled)) {
        return;
    }
    bool has_new_login = merged.token[0] != '\0' && !text_equal(merged.token, trust->recalled.token);
    if (stored && share_key(stored, &merged) && !has_new_login && !text_equal(stored->token, trust->recalled.token)) {
        text_copy(merged.token, sizeof merged.token, stored->token);
    }
    if (stored && share_key(stored, &merged) && text_equal(merged.address.secret, trust->recalled.address.secret)) {
        text_copy(merged.address.secret, JOIN_SECRET_SIZE, stored->address.secret);
    }
    address_book_put(book, &merged);
    trust->recalled = trust->known;
}

const char *doubt_summary(Doubt doubt) {
    static const char *const summaries[] = {
        [DOUBT_NONE] = "",
        [DOUBT_NOT_AS_ADDRESSED] = "The server's key is not the one in the address",
        [DOUBT_CHANGED] = "The server's key has changed",
        [DOUBT_NO_LONGER_VOUCHED] = "The server's key has changed, and no authority vouches for it",
        [DOUBT_EXPIRED] = "The server's key has changed, and its certificate has expired",
        [DOUBT_BOOK_DAMAGED] = "The server's key cannot be checked",
    };
    return summaries[doubt];
}

static Doubt judge(const Trust *trust, const Address *addressed, const KnownServer *met) {
    if (addressed->fingerprint[0] != '\0') {
        return text_equal(addressed->fingerprint, met->address.fingerprint) ? DOUBT_NONE : DOUBT_NOT_AS_ADDRESSED;
    }
    if (!has_key(&trust->known)) {
        return trust->damage.text[0] == '\0' ? DOUBT_NONE : DOUBT_BOOK_DAMAGED;
    }
    if (share_key(&trust->known, met) || (trust->known.is_vouched && met->is_vouched)) {
        return DOUBT_NONE;
    }
    if (!trust->known.is_vouched) {
        return DOUBT_CHANGED;
    }
    return trust->vouching == VOUCHING_EXPIRED ? DOUBT_EXPIRED : DOUBT_NO_LONGER_VOUCHED;
}

static void stop(Client *client, const KnownServer *met) {
    Trust *trust = &client->trust;
    const Address *expected =
        trust->doubt == DOUBT_NOT_AS_ADDRESSED ? &client->link.target.address : &trust->known.address;
    text_copy(trust->expected, sizeof trust->expected, expected->fingerprint);
    text_copy(trust->offered, sizeof trust->offered, met->address.fingerprint);
    Problem why;
    problem_set(&why, "%s, so nothing was sent. It shows %s", doubt_summary(trust->doubt), trust->offered);
    if (trust->expected[0] != '\0') {
        text_append(why.text, sizeof why.text, " in place of %s", trust->expected);
    }
    text_append(why.text, sizeof why.text, ".");
    link_close(client, why.text);
}

void trust_on_secured(Client *client, const char *fingerprint, Vouching vouching) {
    Trust *trust = &client->trust;
    const Address *addressed = &client->link.target.address;
    bool is_vouched = vouching == VOUCHING_VALID;
    bool has_just_expired = vouching == VOUCHING_EXPIRED && trust->vouching != VOUCHING_EXPIRED;
    KnownServer met = {.address = *addressed, .is_vouched = is_vouched};
    text_copy(met.address.fingerprint, sizeof met.address.fingerprint, fingerprint);
    trust->vouching = vouching;
    trust->doubt = judge(trust, addressed, &met);
    if (trust->doubt != DOUBT_NONE) {
        stop(client, &met);
        return;
    }
    trust->is_first_meeting |= !has_key(&trust->known) && addressed->fingerprint[0] == '\0';
    if (has_just_expired) {
        client_toast(client, NOTICE_OF_EXPIRY);
    }
    // A token, or a remembered secret, goes only to the server that it came from.
    bool is_same_server = share_key(&trust->known, &met) || (trust->known.is_vouched && is_vouched);
    const char *given = address_secret_for(addressed, is_vouched);
    const char *remembered = is_same_server ? trust->known.address.secret : "";
    text_copy(met.address.secret, sizeof met.address.secret, given ? given : remembered);
    text_copy(met.token, sizeof met.token, is_same_server ? trust->known.token : "");
    // A certificate that ran out for a while must not make its renewal look like an attack.
    met.is_vouched |= trust->known.is_vouched && share_key(&trust->known, &met);
    trust->known = met;
    trust->is_unrecorded = true;
    link_on_connected(client);
}

void trust_accept(Client *client) {
    Target target = client->link.target;
    text_copy(target.address.fingerprint, sizeof target.address.fingerprint, client->trust.offered);
    if (client->trust.doubt == DOUBT_NOT_AS_ADDRESSED) {
        target.address.secret[0] = '\0'; // it was meant for the key in the address
    }
    link_open(client, &target);
}

void trust_dismiss(Client *client) {
    client->trust.doubt = DOUBT_NONE;
}

void trust_keep_token(Client *client, const char *token) {
    Trust *trust = &client->trust;
    if (has_key(&trust->known) && !text_equal(trust->known.token, token)) {
        text_copy(trust->known.token, sizeof trust->known.token, token);
        trust->is_unrecorded = true;
    }
}

// Only a server on this machine is joined without TLS, and so without a key to keep the secret under.
static bool uses_key(const Target *target) {
    return target_is_remote(target) && !target->is_plain;
}

const char *trust_join_secret(const Client *client) {
    const Target *target = &client->link.target;
    return uses_key(target) ? address_secret_for(&client->trust.known.address, false)
                            : address_secret_for(&target->address, true);
}

void trust_keep_join_secret(Client *client, const char *secret) {
    Target *target = &client->link.target;
    Address *keeper = uses_key(target) ? &client->trust.known.address : &target->address;
    target->address.secret[0] = '\0'; // or the next connection would bring it back
    text_copy(keeper->secret, sizeof keeper->secret, secret);
    client->trust.is_unrecorded |= uses_key(target);
}
