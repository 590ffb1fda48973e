// Remembering a world's other servers from one run to the next, so that the game starts while the typed one is down.
#include "client/session/link_private.h"

#include "common/base/text.h"

#include <string.h>

bool link_wants_recalling(const Link *link) {
    return link->order == ORDER_DIAL && !link->was_greeted && !link->venues.are_several &&
           target_uses_tls(&link->target);
}

void link_recall(Link *link, const AddressBook *book) {
    const KnownServer *known = &link->trust.known;
    const char *wanted_key = link->target.address.fingerprint;
    trust_recall(&link->trust, &link->target.address, book);
    if (wanted_key[0] != '\0' && !text_equal(wanted_key, known->address.fingerprint)) {
        return; // they, and the token, belong to another key
    }
    char others[OTHERS_SIZE];
    const char *addresses[SERVER_LIST_MAX];
    ServerList list = {.addresses = addresses};
    text_copy(others, sizeof others, known->others);
    for (char *rest = others; rest && list.addresses_count < SERVER_LIST_MAX;) {
        addresses[list.addresses_count++] = strsep(&rest, ",");
    }
    venues_list(&link->venues, &link->target, &list, &link->calls.rng);
    if (link->venues.listed_count > 0) {
        link->venues.seeks_left = link->venues.listed_count + 1;
        link->due_ms = link_now_ms(link) + SHORT_DIAL_TIMEOUT_MS;
    }
}

bool link_is_seeking(const Link *link) {
    return !link->was_greeted && link->venues.seeks_left > 0;
}

void link_remember_others(Link *link) {
    const Venues *venues = &link->venues;
    if (link->owner.kind != LINK_FOR_PLAYER || !target_uses_tls(&link->target)) {
        return;
    }
    KnownServer fresh = link->trust.known;
    fresh.others[0] = '\0';
    if (venues->current.is_elsewhere) {
        known_server_add_other(&fresh, &venues->current.address);
    }
    for (int i = 0; i < venues->listed_count; i++) {
        if (venues->listed[i].is_elsewhere) {
            known_server_add_other(&fresh, &venues->listed[i].address);
        }
    }
    link->trust.is_unrecorded |= !text_equal(fresh.others, link->trust.known.others);
    link->trust.known = fresh;
}
