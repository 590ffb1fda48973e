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
    bool is_short = link_is_hurrying(link) || link_is_seeking(link);
    link->due_ms = link_now_ms(link) + (is_short ? SHORT_DIAL_TIMEOUT_MS : DIAL_TIMEOUT_MS);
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

Target link_destination(const Link *link) {
    return venues_target(&link->venues, &link->target);
}

// Anyone can get a certificate for a name of their own, so a name that a server gave proves nothing about the world.
const char *link_certified_host(const Link *link) {
    return target_uses_tls(&link->target) ? link->target.address.host : link->venues.current.address.host;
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
    if (!link->was_greeted) { // those that were recalled may be gone, and the server will name any that there are
        link->venues.listed_count = 0;
        link->venues.are_several = link->venues.current.is_elsewhere;
    }
    link->was_greeted = true;
    link->registration = welcome->registration;
    text_copy(link->server_name, sizeof link->server_name, welcome->name);
    if (!link_has_logged_in(link)) {
        link_settle(link);
    }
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
    // Only a Unix socket can tell a gateway from anyone else. A player whom it has let in keeps their address by their
    // token, but a stranger must not be taken for someone on this machine.
    bool is_let_in = link->venues.current.is_elsewhere && link_has_logged_in(link);
    const char *forwarded_for = is_let_in ? NULL : link->target.forwarded_for;
    link->state = LINK_GREETING;
    link_call_internally(link, REQUEST(hello, {.protocol = PROTOCOL_VERSION, .forwarded_for = forwarded_for}),
                         on_welcome, 0);
}

// For a server that another named. A wrong key there is never offered to the player, who might accept it for the world.
static bool is_of_this_world(Link *link, const char *fingerprint, CaVerdict ca_verdict) {
    char *pinned = link->venues.current.address.fingerprint;
    if (target_uses_tls(&link->target)) {
        return trust_would_pass(&link->trust, &link->target.address, fingerprint, ca_verdict);
    }
    if (pinned[0] == '\0' && ca_verdict == CA_VERDICT_VALID) { // for the name that this machine's server gave
        text_copy(pinned, FINGERPRINT_SIZE, fingerprint);
    }
    return pinned[0] != '\0' && text_equal(pinned, fingerprint);
}

void link_on_secured(Link *link, const char *fingerprint, CaVerdict ca_verdict) {
    bool has_just_expired = ca_verdict == CA_VERDICT_EXPIRED && link->trust.ca_verdict != CA_VERDICT_EXPIRED;
    Problem problem;
    if (link->venues.current.is_elsewhere && is_of_this_world(link, fingerprint, ca_verdict)) {
        link_on_connected(link);
    } else if (link->venues.current.is_elsewhere) {
        problem_set(&problem, "The server at %s does not show this world's key, so nothing was sent to it.",
                    address_text(&link->venues.current.address).text);
        link_on_lost(link, problem.text);
    } else if (!trust_check_key(&link->trust, &link->target.address, fingerprint, ca_verdict, &problem)) {
        link_close(link, problem.text);
    } else {
        link_on_connected(link);
        if (has_just_expired) {
            link_tell(link, link->owner.hooks->on_certificate_expired);
        }
    }
}

static bool has_deadline(const Link *link) {
    // With a full disk even hello waits, and the server has said why.
    return link->state == LINK_WAITING || link->state == LINK_DIALLING ||
           (link->state == LINK_GREETING && !link->is_paused_here);
}

int64_t link_advance(Link *link) {
    int64_t now_ms = link_now_ms(link);
    bool is_due = has_deadline(link) && link->due_ms <= now_ms;
    if (is_due && link->state == LINK_WAITING) {
        dial(link);
    } else if (is_due) {
        link_on_lost(link, "The server did not answer.");
    } else if (link_pause_ends_ms(link) <= now_ms) {
        link_on_lost(link, link->pause);
    }
    int64_t slow_ms = link->transit_began_ms + SLOW_AFTER_MS;
    int64_t deadline_ms = sooner(link_pause_ends_ms(link), link_is_moving(link) && slow_ms > now_ms ? slow_ms : NEVER);
    return sooner(deadline_ms, has_deadline(link) ? link->due_ms : NEVER);
}

int64_t link_send(Link *link) {
    static const CallStage stages[] = {
        [LINK_GREETING] = CALL_STAGE_HELLO, [LINK_OPEN] = CALL_STAGE_LOGIN, [LINK_READY] = CALL_STAGE_PLAY};
    if (link_is_connected(link)) {
        calls_send(&link->calls, stages[link->state], link_now_ms(link));
    }
    return sooner(link_send_ping(link), calls_deadline_ms(&link->calls, link_now_ms(link)));
}
