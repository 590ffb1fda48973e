#include "client/session/venue.h"

#include "common/base/text.h"

static bool is_same(const Venue *a, const Venue *b) {
    return a->is_elsewhere == b->is_elsewhere && (!a->is_elsewhere || address_same_place(&a->address, &b->address));
}

bool venue_read(const Venues *venues, const Target *target, const char *text, Venue *venue) {
    Target teller = venues_target(venues, target);
    Address address;
    Problem ignored;
    if (!text || !address_parse(text, &address, &ignored) || address.port == 0 || address.secret[0] != '\0') {
        return false;
    }
    bool is_plain = !target_uses_tls(&teller) && host_is_loopback(address.host);
    // A key that is known already stands. Only a server on this machine is believed about its world's key.
    if (target_uses_tls(&teller) || teller.address.fingerprint[0] != '\0') {
        text_copy(address.fingerprint, FINGERPRINT_SIZE, target_uses_tls(target) ? "" : teller.address.fingerprint);
    }
    bool is_target =
        target_is_remote(target) && target->is_plain == is_plain && address_same_place(&address, &target->address);
    *venue = is_target ? (Venue){0} : (Venue){.is_elsewhere = true, .address = address, .is_plain = is_plain};
    return true;
}

void venues_list(Venues *venues, const Target *target, const ServerList *list, Rng *rng) {
    venues->listed_count = 0;
    for (int i = 0; i < list->addresses_count && i < SERVER_LIST_MAX; i++) {
        venues->listed_count += venue_read(venues, target, list->addresses[i], &venues->listed[venues->listed_count]);
    }
    if (venues->listed_count > 0) {
        venues->first_listed = rng_between(rng, 0, venues->listed_count - 1);
        venues->are_several = true;
    }
}

void venues_follow(Venues *venues, const Venue *venue) {
    venues->sender = venues->current;
    venues->has_sender = venues->are_several = true;
    venues->current = *venue;
}

void venues_settle(Venues *venues) {
    venues->settled = venues->current;
    venues->has_sender = false;
    venues->turn = 0;
}

// The listed ones come first, because the target may be only another name for the server that has just failed.
static Venue venue_in_turn(const Venues *venues) {
    if (venues->turn < venues->listed_count) {
        return venues->listed[(venues->first_listed + venues->turn) % venues->listed_count];
    }
    return venues->turn == venues->listed_count ? (Venue){0} : venues->settled;
}

void venues_pass_on(Venues *venues) {
    int count = venues->listed_count + 2;
    Venue failed = venues->current;
    if (venues->has_sender) { // it was alive a moment ago, and will know when the player is free
        venues->current = venues->sender;
        venues->has_sender = false;
    }
    for (int tries = 0; tries < count && is_same(&venues->current, &failed); tries++) {
        venues->current = venue_in_turn(venues);
        venues->turn = (venues->turn + 1) % count;
    }
}

Target venues_target(const Venues *venues, const Target *target) {
    const Venue *venue = &venues->current;
    return venue->is_elsewhere ? (Target){.address = venue->address, .is_plain = venue->is_plain} : *target;
}
