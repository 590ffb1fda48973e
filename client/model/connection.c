#include "client/model/client.h"

bool calls_make(Client *client, const Request *request, ReplyHandler on_reply, int64_t tag) {
    return link_call(&client->link, request, (AnyFunction *)on_reply, tag);
}

static void on_reply(void *context, AnyFunction *handler, const Reply *reply) {
    if (handler) {
        ((ReplyHandler)handler)(context, reply);
    } else if (!reply->result) {
        client_toast(context, "%s", reply->message);
    }
}

static void on_certificate_expired(void *context) {
    client_toast(context, NOTICE_OF_EXPIRY);
}

static void on_greeted(void *context, const Welcome *welcome) {
    Client *client = context;
    catalog_set_hash(&client->catalog, welcome->content);
}

static void on_trainer(Client *client, const Reply *reply) {
    if (reply->result) {
        client_set_trainer(client, &reply->result->trainer_get, reply->arena);
    } else {
        link_close(&client->link, reply->message);
    }
}

static void on_logged_in(void *context) {
    Client *client = context;
    if (client->link.lacks_trainer) {
        opening_begin(client);
    } else if (!calls_await(&client->link.calls, METHOD_trainer_get)) {
        calls_make(client, REQUEST(trainer_get, {0}), on_trainer, 0);
    }
    fight_catch_up(client);
    ladder_on_login(client);
    watch_on_login(client);
    social_on_login(client);
}

static void on_lost(void *context) {
    Client *client = context;
    clocks_on_disconnect(client);
    client->world.step_count = 0;
    client->challenges = (ChallengeMirror){0};
}

static void on_closed(void *context) {
    client_forget_game(context);
}

// A pause is no toast: the link keeps its reason for as long as it lasts.
static void on_notice(Client *client, const Notice *notice) {
    if (notice->kind != NOTICE_STORAGE_UNAVAILABLE) {
        client_toast(client, "%s", notice->message);
    }
    if (notice->kind == NOTICE_ANNOUNCEMENT) {
        chat_note(client, notice->message);
    }
}

static void on_event(void *context, const Event *received, Arena *arena) {
    Client *client = context;
    const AnyEvent *event = &received->params;
    switch (received->id) {
    case EVENT_server_notice: on_notice(client, &event->server_notice); break;
    case EVENT_trainer_update: client_set_trainer(client, &event->trainer_update, arena); break;
    case EVENT_trainer_level_up: flow_on_level_up(client, &event->trainer_level_up); break;
    case EVENT_world_entered: world_on_entered(client, &event->world_entered); break;
    case EVENT_world_arrived: world_on_arrived(client, &event->world_arrived); break;
    case EVENT_world_left: world_on_left(client, event->world_left.id); break;
    case EVENT_world_moved: world_on_moved(client, &event->world_moved); break;
    case EVENT_battle_update: fight_on_view(client, &event->battle_update, arena); break;
    case EVENT_challenge_update: challenges_on_update(client, &event->challenge_update); break;
    case EVENT_guard_digest: journal_on_digest(client, &event->guard_digest); break;
    case EVENT_chat_message:
    case EVENT_friend_update:
    case EVENT_trade_update: social_on_event(client, received->id, event, arena); break;
    case EVENT_battle_clock: clocks_on_state(client, &event->battle_clock); break;
    case EVENT_ladder_update: ladder_on_update(client, &event->ladder_update); break;
    case EVENT_watch_update: watch_on_view(client, &event->watch_update, arena); break;
    case EVENT_session_closed: // the link has dealt with it
    case EVENT_COUNT: break;
    }
}

static const char *explain_bad_invitation(InvitationKind sent) {
    static const char *const refusals[] = {
        [INVITATION_NONE] = NOTICE_OF_INVITATION,
        [INVITATION_CODE] =
            "That invitation code is wrong, used up or out of date. Ask the host for the whole join address.",
        [INVITATION_SECRET] = ("That join address is out of date. " ADVICE_ON_INVITATION),
    };
    return refusals[sent];
}

const LinkHooks connection_hooks = {
    .on_certificate_expired = on_certificate_expired,
    .on_greeted = on_greeted,
    .on_logged_in = on_logged_in,
    .on_reply = on_reply,
    .on_event = on_event,
    .on_lost = on_lost,
    .on_closed = on_closed,
    .explain_bad_invitation = explain_bad_invitation,
};
