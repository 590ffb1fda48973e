#include "client/session/trust.h"

#include "common/base/text.h"

static bool has_key(const KnownServer *server) {
    return server->address.fingerprint[0] != '\0';
}

static bool share_key(const KnownServer *a, const KnownServer *b) {
    return text_equal(a->address.fingerprint, b->address.fingerprint);
}

void trust_recall(Trust *trust, const Address *addressed, const AddressBook *book) {
    const KnownServer *found = address_book_find(book, addressed);
    trust->known = trust->recalled = found ? *found : (KnownServer){0};
    trust->damage = book->damage;
}

void trust_record(Trust *trust, AddressBook *book) {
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

const char *key_mismatch_summary(KeyMismatch mismatch) {
    static const char *const summaries[] = {
        [MISMATCH_NONE] = "",
        [MISMATCH_NOT_AS_ADDRESSED] = "The server's key is not the one in the address",
        [MISMATCH_CHANGED] = "The server's key has changed",
        [MISMATCH_NO_LONGER_VOUCHED] = "The server's key has changed, and no authority vouches for it",
        [MISMATCH_EXPIRED] = "The server's key has changed, and its certificate has expired",
        [MISMATCH_BOOK_DAMAGED] = "The server's key cannot be checked",
    };
    return summaries[mismatch];
}

static KeyMismatch judge(const Trust *trust, const Address *addressed, const KnownServer *met) {
    if (addressed->fingerprint[0] != '\0') {
        return text_equal(addressed->fingerprint, met->address.fingerprint) ? MISMATCH_NONE : MISMATCH_NOT_AS_ADDRESSED;
    }
    if (!has_key(&trust->known)) {
        return trust->damage.text[0] == '\0' ? MISMATCH_NONE : MISMATCH_BOOK_DAMAGED;
    }
    if (share_key(&trust->known, met) || (trust->known.is_vouched && met->is_vouched)) {
        return MISMATCH_NONE;
    }
    if (!trust->known.is_vouched) {
        return MISMATCH_CHANGED;
    }
    return trust->ca_verdict == CA_VERDICT_EXPIRED ? MISMATCH_EXPIRED : MISMATCH_NO_LONGER_VOUCHED;
}

static bool refuse(Trust *trust, const Address *addressed, const KnownServer *met, Problem *problem) {
    const Address *expected = trust->mismatch == MISMATCH_NOT_AS_ADDRESSED ? addressed : &trust->known.address;
    text_copy(trust->expected, sizeof trust->expected, expected->fingerprint);
    text_copy(trust->offered, sizeof trust->offered, met->address.fingerprint);
    problem_set(problem, "%s, so nothing was sent. It shows %s", key_mismatch_summary(trust->mismatch), trust->offered);
    if (trust->expected[0] != '\0') {
        text_append(problem->text, sizeof problem->text, " in place of %s", trust->expected);
    }
    text_append(problem->text, sizeof problem->text, ".");
    return false;
}

bool trust_check_key(Trust *trust, const Address *addressed, const char *fingerprint, CaVerdict ca_verdict,
                     Problem *problem) {
    bool is_vouched = ca_verdict == CA_VERDICT_VALID;
    KnownServer met = {.address = *addressed, .is_vouched = is_vouched};
    text_copy(met.address.fingerprint, sizeof met.address.fingerprint, fingerprint);
    trust->ca_verdict = ca_verdict;
    trust->mismatch = judge(trust, addressed, &met);
    if (trust->mismatch != MISMATCH_NONE) {
        return refuse(trust, addressed, &met, problem);
    }
    trust->is_first_meeting |= !has_key(&trust->known) && addressed->fingerprint[0] == '\0';
    // A token, or a remembered secret, goes only to the server that it came from.
    bool is_same_server = share_key(&trust->known, &met) || (trust->known.is_vouched && is_vouched);
    const char *given = address_secret_for(addressed, is_vouched);
    const char *remembered = is_same_server ? trust->known.address.secret : "";
    text_copy(met.address.secret, sizeof met.address.secret, given ? given : remembered);
    text_copy(met.token, sizeof met.token, is_same_server ? trust->known.token : "");
    text_copy(met.others, sizeof met.others, is_same_server ? trust->known.others : "");
    // A certificate that ran out for a while must not make its renewal look like an attack.
    met.is_vouched |= trust->known.is_vouched && share_key(&trust->known, &met);
    trust->known = met;
    trust->is_unrecorded = true;
    return true;
}

bool trust_would_pass(const Trust *trust, const Address *addressed, const char *fingerprint, CaVerdict ca_verdict) {
    KnownServer met = {.is_vouched = ca_verdict == CA_VERDICT_VALID};
    text_copy(met.address.fingerprint, sizeof met.address.fingerprint, fingerprint);
    return has_key(&trust->known) && judge(trust, addressed, &met) == MISMATCH_NONE;
}

void trust_dismiss(Trust *trust) {
    trust->mismatch = MISMATCH_NONE;
}

void trust_keep_token(Trust *trust, const char *token) {
    if (has_key(&trust->known) && !text_equal(trust->known.token, token)) {
        text_copy(trust->known.token, sizeof trust->known.token, token);
        trust->is_unrecorded = true;
    }
}
