// How a link gets from one connection to the next: by following a move, which its owner does not see, or after a loss.
#include "client/session/link_private.h"

#include "common/base/number.h"
#include "common/base/text.h"

enum {
    MOVES_APART_MS = 5000, // after which a move is not in a row with the last
    FIRST_WAIT_MS_MAX = 100,
};

bool link_is_hurrying(const Link *link) {
    return link->venues.are_several && link->transit != TRANSIT_NONE &&
           link_now_ms(link) < link->transit_began_ms + HURRY_MS;
}

// A random part keeps a server's players from all arriving at once.
static int draw_short_wait(Link *link) {
    return rng_between(&link->calls.rng, SHORT_WAIT_MS_MIN, SHORT_WAIT_MS_MAX);
}

static int draw_wait_after_loss(Link *link, bool is_first) {
    if (link_is_hurrying(link)) {
        return is_first ? rng_between(&link->calls.rng, 0, FIRST_WAIT_MS_MAX) : draw_short_wait(link);
    }
    link->retry_ms = int_clamp(2 * link->retry_ms, RETRY_FIRST_MS, RETRY_LONGEST_MS);
    return rng_between(&link->calls.rng, link->retry_ms / 2, link->retry_ms);
}

// Even with no wait it dials only at the next link_advance, so that the end of this connection is not blamed on that.
static void hang_up_and_wait(Link *link, int wait_ms) {
    link->state = LINK_WAITING;
    link->order = ORDER_HANG_UP;
    link->due_ms = link_now_ms(link) + wait_ms;
    link->is_paused_here = link->is_pinging = false;
    buffer_free(&link->input);
    calls_take_back(&link->calls);
}

static void begin_transit(Link *link, Transit transit) {
    if (link->transit == TRANSIT_NONE) {
        link->transit_began_ms = link_now_ms(link);
    }
    link->transit = transit;
}

void link_on_lost(Link *link, const char *why) {
    if (link->state == LINK_CLOSED || link->state == LINK_WAITING) {
        return;
    }
    // None of the owner's calls has been sent since the move began, so none is in doubt.
    if (link_is_moving(link) && link_is_hurrying(link)) {
        link->transit = TRANSIT_DETOUR;
        venues_pass_on(&link->venues);
        hang_up_and_wait(link, draw_short_wait(link));
        return;
    }
    if (link_is_seeking(link)) {
        venues_pass_on(&link->venues);
        if (--link->venues.seeks_left == 0) {
            link->venues.current = (Venue){0}; // the target again, with the usual time; its failure is the one to tell
        }
        hang_up_and_wait(link, 0);
        return;
    }
    if (!link->was_greeted || !link_reconnects(link)) {
        link_close(link, why);
        return;
    }
    bool is_first = link->transit != TRANSIT_LOSS;
    begin_transit(link, TRANSIT_LOSS);
    // What the player is shown holds still while one server after another is tried.
    if (is_first || !link_is_hurrying(link)) {
        text_copy(link->problem, sizeof link->problem, why);
    }
    if (!link_is_hurrying(link) && !(link->is_paused_here && link->venues.are_several)) {
        link->pause[0] = '\0';
    }
    link->watched = 0;
    venues_pass_on(&link->venues);
    hang_up_and_wait(link, draw_wait_after_loss(link, is_first));
    calls_drop_fleeting(&link->calls);
    link_tell(link, link->owner.hooks->on_lost);
}

static void refuse_move(Link *link, const char *why) {
    link->moves_in_a_row = 0;
    if (link_is_moving(link)) {
        link->transit = TRANSIT_NONE; // so that this counts as a loss
    }
    link_on_lost(link, why);
}

void link_move(Link *link, const char *address) {
    Venue venue;
    link->moves_in_a_row = link_now_ms(link) - link->moved_ms < MOVES_APART_MS ? link->moves_in_a_row + 1 : 1;
    link->moved_ms = link_now_ms(link);
    if (!venue_read(&link->venues, &link->target, address, &venue)) {
        refuse_move(link, "The server pointed to another by something that is not an address.");
        return;
    }
    if (link->moves_in_a_row > MOVES_IN_A_ROW_MAX) {
        refuse_move(link, "The world's servers keep pointing to one another.");
        return;
    }
    bool is_first = link->transit == TRANSIT_NONE;
    venues_follow(&link->venues, &venue);
    hang_up_and_wait(link, link->moves_in_a_row <= MOVES_AT_ONCE ? 0 : draw_short_wait(link));
    if (is_first) {
        begin_transit(link, TRANSIT_MOVE);
        link_tell(link, link->owner.hooks->on_moving);
    }
}

void link_settle(Link *link) {
    link->transit = TRANSIT_NONE;
    venues_settle(&link->venues);
    if (!link->is_paused_here) {
        link->pause[0] = '\0';
    }
}
