#include "client/model/connection.h"

#include "client/model/feature.h"
#include "client/text/accounts.h"
#include "proto/substitutes.h"

static void on_reply(void *context, AnyFunction *handler, const Reply *reply) {
    if (handler) {
        ((ReplyHandler)handler)(context, reply);
    } else if (!reply->result) {
        client_toast(context, "%s", reply->message);
    }
}

static void on_certificate_expired(void *context) {
    client_toast(context, TEXT_NOTICE_OF_EXPIRY);
}

static void on_greeted(void *context, const Welcome *welcome) {
    RUN_CLIENT_HOOK(greeted, context, welcome);
}

static void on_logged_in(void *context) {
    RUN_CLIENT_HOOK(logged_in, context);
}

static void on_lost(void *context) {
    RUN_CLIENT_HOOK(link_lost, context);
}

static void on_moving(void *context) {
    RUN_CLIENT_HOOK(link_moving, context);
}

static void on_closed(void *context) {
    client_forget_game(context);
}

static void on_event(void *context, const Event *event, Arena *arena) {
    const Notice *notice = &event->params.server_notice;
    // A pause is no toast: the link keeps its reason for as long as it lasts. What is pinned is told only once.
    if (event->id == EVENT_server_notice && notice->kind != NOTICE_STORAGE_UNAVAILABLE && !notice->pinned) {
        client_toast(context, "%s", notice->message);
    }
    RUN_CLIENT_HOOK(on_event, context, event, arena);
}

// Readies a frame from a newer server for decoding. An event that cannot be understood is taken, and so skipped.
static bool take_frame(void *context, const Rpc *rpc) {
    const Calls *calls = &((const Client *)context)->link.calls;
    if (rpc->kind == RPC_NOTIFICATION) {
        const EventRow *event = event_find(rpc->name);
        return event && !substitute_in_params(rpc, event->params());
    }
    for (const PendingCall *call = calls->pending; call < calls->pending + calls->count; call++) {
        if (rpc->kind == RPC_RESPONSE && call->id == rpc->id && !rpc->error) {
            substitute_in_message(rpc->body, methods[call->method].result());
        }
    }
    return false;
}

const LinkHooks connection_hooks = {
    .on_certificate_expired = on_certificate_expired,
    .on_greeted = on_greeted,
    .on_logged_in = on_logged_in,
    .on_reply = on_reply,
    .on_event = on_event,
    .on_lost = on_lost,
    .on_moving = on_moving,
    .on_closed = on_closed,
    .take_frame = take_frame,
    .explain_bad_invitation = invitation_refusal,
};
