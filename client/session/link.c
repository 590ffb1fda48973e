#include "client/session/link.h"

#include "client/session/link_private.h"
#include "common/base/number.h"
#include "common/base/text.h"

void link_init(Link *link, LinkOwner owner, Rng rng) {
    *link = (Link){.owner = owner, .calls.rng = rng};
}

static void dial(Link *link) {
    link->state = LINK_DIALLING;
    link->order = ORDER_DIAL;
    link->due_ms = link_now_ms(link) + DIAL_TIMEOUT_MS;
}

void link_open(Link *link, const Target *target) {
    link_close(link, "");
    link->target = *target;
    link->trust = (Trust){0};
    dial(link);
}

bool link_join(Link *link, const char *typed, Problem *problem) {
    const Address *last = &link->target.address;
    Target target = {0};
    Address *address = &target.address;
    if (!target_read_address(typed, address, problem)) {
        return false;
    }
    if (address->secret[0] == '\0' && address_same_place(address, last) &&
        text_equal(address->fingerprint, last->fingerprint)) {
        text_copy(address->secret, sizeof address->secret, last->secret);
    }
    link_open(link, &target);
    return true;
}

void link_accept_key(Link *link) {
    Target target = link->target;
    text_copy(target.address.fingerprint, sizeof target.address.fingerprint, link->trust.offered);
    if (link->trust.mismatch == MISMATCH_NOT_AS_ADDRESSED) {
        target.address.secret[0] = '\0'; // it was meant for the key in the address
    }
    link_open(link, &target);
}

void link_close(Link *link, const char *why) {
    calls_clear(&link->calls);
    buffer_free(&link->input);
    Link closed = {.owner = link->owner, .target = link->target, .trust = link->trust, .calls = link->calls};
    closed.order = ORDER_HANG_UP;
    text_copy(closed.problem, sizeof closed.problem, why);
    *link = closed;
    link_tell(link, link->owner.hooks->on_closed);
}

bool link_call(Link *link, const Request *request, AnyFunction *handler, int64_t tag) {
    return calls_add(&link->calls, request, (Continuation){.handler = handler, .tag = tag});
}

LinkOrder link_take_order(Link *link) {
    LinkOrder order = link->order;
    link->order = ORDER_NOTHING;
    return order;
}

static void on_welcome(Link *link, const Reply *reply) {
    if (!reply->result) {
        link_close(link, reply->message);
        return;
    }
    const Welcome *welcome = &reply->result->hello;
    bool logs_in = link->owner.kind == LINK_FOR_PLAYER || link_has_logged_in(link);
    link->state = logs_in ? LINK_OPEN : LINK_READY;
    link->was_greeted = true;
    link->registration = welcome->registration;
    text_copy(link->server_name, sizeof link->server_name, welcome->name);
    if (link->owner.hooks->on_greeted) {
        link->owner.hooks->on_greeted(link->owner.context, welcome);
    }
    if (link->state == LINK_OPEN) {
        login_begin(link);
    }
}

void link_on_connected(Link *link) {
    if (link->owner.kind == LINK_FOR_ADMIN) {
        link->state = LINK_READY;
        return;
    }
    link->state = LINK_GREETING;
    link_call_internally(link,
                         REQUEST(hello, {.protocol = PROTOCOL_VERSION, .forwarded_for = link->target.forwarded_for}),
                         on_welcome, 0);
}

void link_on_secured(Link *link, const char *fingerprint, CaVerdict ca_verdict) {
    bool has_just_expired = ca_verdict == CA_VERDICT_EXPIRED && link->trust.ca_verdict != CA_VERDICT_EXPIRED;
    Problem problem;
    if (!trust_check_key(&link->trust, &link->target.address, fingerprint, ca_verdict, &problem)) {
        link_close(link, problem.text);
        return;
    }
    link_on_connected(link);
    if (has_just_expired) {
        link_tell(link, link->owner.hooks->on_certificate_expired);
    }
}

static bool reconnects(const Link *link) {
    return link->owner.kind == LINK_FOR_PLAYER || link->owner.kind == LINK_FOR_LIBRARY;
}

void link_on_lost(Link *link, const char *why) {
    if (link->state == LINK_CLOSED || link->state == LINK_WAITING) {
        return;
    }
    if (!link->was_greeted || !reconnects(link)) {
        link_close(link, why);
        return;
    }
    text_copy(link->problem, sizeof link->problem, why);
    link->state = LINK_WAITING;
    link->order = ORDER_HANG_UP;
    link->retry_ms = int_clamp(2 * link->retry_ms, RETRY_FIRST_MS, RETRY_LONGEST_MS);
    // A random part keeps a restarted server's players from all arriving at once.
    link->due_ms = link_now_ms(link) + rng_between(&link->calls.rng, link->retry_ms / 2, link->retry_ms);
    link->pause[0] = '\0';
    buffer_free(&link->input);
    calls_on_disconnect(&link->calls);
    link_tell(link, link->owner.hooks->on_lost);
}

static bool has_deadline(const Link *link) {
    // With a full disk even hello waits, and the server has said why.
    return link->state == LINK_WAITING || link->state == LINK_DIALLING ||
           (link->state == LINK_GREETING && link->pause[0] == '\0');
}

int64_t link_advance(Link *link) {
    bool is_due = has_deadline(link) && link->due_ms <= link_now_ms(link);
    if (is_due && link->state == LINK_WAITING) {
        dial(link);
    } else if (is_due) {
        link_on_lost(link, "The server did not answer.");
    }
    return has_deadline(link) ? link->due_ms : NEVER;
}

int64_t link_send(Link *link) {
    static const CallStage stages[] = {
        [LINK_GREETING] = CALL_STAGE_HELLO, [LINK_OPEN] = CALL_STAGE_LOGIN, [LINK_READY] = CALL_STAGE_PLAY};
    if (link_is_connected(link)) {
        calls_send(&link->calls, stages[link->state], link_now_ms(link));
    }
    return calls_deadline_ms(&link->calls, link_now_ms(link));
}

int64_t link_silence_ends_ms(const Link *link) {
    int64_t asked_ms = calls_oldest_sent_ms(&link->calls);
    // A server that has paused play has said why it is quiet.
    if (!reconnects(link) || link->state < LINK_OPEN || link->pause[0] != '\0' || asked_ms == NEVER) {
        return NEVER;
    }
    int64_t silent_from_ms = asked_ms > link->heard_ms ? asked_ms : link->heard_ms;
    bool is_logged_in = link->state == LINK_READY && link_has_logged_in(link);
    return silent_from_ms + (is_logged_in ? SILENCE_MS_MAX : LOGIN_SILENCE_MS_MAX);
}
