// Noticing a server that has gone quiet. With one server, a link waits only for what it is owed, and an idle one never
// wakes. With several it has somewhere else to go, so it pings, and gives up sooner.
#include "client/session/link_private.h"

#include "common/base/number.h"

static int64_t later(int64_t a_ms, int64_t b_ms) {
    return a_ms > b_ms ? a_ms : b_ms;
}

static bool has_alternatives(const Link *link) {
    return link_reconnects(link) && link->venues.listed_count > 0;
}

// The ping is kept out of the queue, whose length tells the owner whether anything is awaited.
int64_t link_send_ping(Link *link) {
    if (!has_alternatives(link) || link->state != LINK_READY || link->is_paused_here || link->is_pinging ||
        calls_oldest_sent_ms(&link->calls) != NEVER) {
        return NEVER;
    }
    if (link_now_ms(link) < link->heard_ms + PING_AFTER_MS) {
        return link->heard_ms + PING_AFTER_MS;
    }
    link->is_pinging = true;
    link->pinged_ms = link_now_ms(link);
    rpc_write_request(&link->calls.output, PING_CALL_ID, REQUEST(ping, {0}), NULL);
    return NEVER;
}

// When every server is paused, going round them gains nothing, so it is soon done slowly.
int64_t link_pause_ends_ms(const Link *link) {
    if (!link->is_paused_here || !link_reconnects(link) || !(has_alternatives(link) || link->venues.has_sender)) {
        return NEVER;
    }
    bool is_early = link->transit == TRANSIT_NONE || link->paused_ms < link->transit_began_ms + HURRY_MS;
    return link->paused_ms + (is_early ? PAUSE_PATIENCE_MS : LONG_PAUSE_PATIENCE_MS);
}

static bool awaits_hashing(const Calls *calls) {
    return calls_await(calls, METHOD_account_password) || calls_await(calls, METHOD_account_delete);
}

int64_t link_silence_ends_ms(const Link *link) {
    int64_t asked_ms = sooner(calls_oldest_sent_ms(&link->calls), link->is_pinging ? link->pinged_ms : NEVER);
    // A server that has paused play has said why it is quiet.
    if (!(link_reconnects(link) || link_is_moving(link)) || link->state < LINK_OPEN || link->is_paused_here ||
        asked_ms == NEVER) {
        return NEVER;
    }
    int64_t silent_from_ms = later(asked_ms, link->heard_ms);
    bool is_logged_in = link->state == LINK_READY && link_has_logged_in(link);
    if (is_logged_in && has_alternatives(link) && !awaits_hashing(&link->calls)) {
        return later(link->heard_ms + SHORT_SILENCE_MS_MAX, asked_ms + SHORT_SILENCE_MS_MAX - PING_AFTER_MS);
    }
    if (link->state == LINK_OPEN && link_has_logged_in(link) && link_is_hurrying(link)) {
        return silent_from_ms + HELD_LOGIN_MS_MAX;
    }
    return silent_from_ms + (is_logged_in ? SILENCE_MS_MAX : LOGIN_SILENCE_MS_MAX);
}
