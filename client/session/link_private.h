// What the files of this folder share, and a link's owner has no use for.
#pragma once

#include "client/session/link.h"

enum { PING_CALL_ID = 0 }; // the queue counts from 1

typedef void InternalHandler(Link *link, const Reply *reply);

// A call of the link's own, whose reply goes to the handler and not to the owner.
static inline void link_call_internally(Link *link, const Request *request, InternalHandler *handler, int64_t tag) {
    calls_add(&link->calls, request, (Continuation){(AnyFunction *)handler, tag, .is_internal = true});
}

// Calls a hook that takes only the context, if the owner has it.
static inline void link_tell(const Link *link, void (*hook)(void *context)) {
    if (hook) {
        hook(link->owner.context);
    }
}

static inline bool link_reconnects(const Link *link) {
    return link->owner.kind == LINK_FOR_PLAYER || link->owner.kind == LINK_FOR_LIBRARY;
}

// moving.c. `address` is the server's text, or NULL. Settling ends a transit.
void link_move(Link *link, const char *address);
void link_settle(Link *link);
bool link_is_hurrying(const Link *link);

// recall.c. The first is true while remembered servers are being tried. The second puts the listed ones in the book.
bool link_is_seeking(const Link *link);
void link_remember_others(Link *link);

// silence.c. The first pings if that is due, and returns when it next may be. The second says when to leave a paused
// server for another. Either may be NEVER.
int64_t link_send_ping(Link *link);
int64_t link_pause_ends_ms(const Link *link);

// rewatch.c
void link_note_event(Link *link, EventId event, const Rpc *rpc);
void link_watch_again(Link *link);

// An empty token forgets the login. A script's logins are its own, so they never reach the book.
static inline void link_remember_token(Link *link, const char *token) {
    if (link->owner.kind != LINK_FOR_SCRIPT) {
        trust_keep_token(&link->trust, token);
    }
}

// After hello: resumes the login that there was, or a remembered one, or else sets `asks_who`.
void login_begin(Link *link);
