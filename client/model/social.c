#include "client/model/client.h"

void social_on_event(Client *client, EventId id, const AnyEvent *event, Arena *arena) {
    (void)event;
    (void)arena;
    client->social.unread_count += id == EVENT_chat_message;
}

void social_on_login(Client *client) {
    (void)client;
}

int64_t social_advance(Client *client) {
    (void)client;
    return NEVER;
}

void social_clear(Social *social) {
    *social = (Social){0};
}
