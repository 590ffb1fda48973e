// What the files of this folder share, and a link's owner has no use for.
#pragma once

#include "client/session/link.h"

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

// After hello: resumes the login that there was, or a remembered one, or else sets `asks_who`.
void login_begin(Link *link);
