#include "client/model/client.h"

void social_on_event(Client *client, EventId id, const AnyEvent *event, Arena *arena) {
    (void)arena; // each part copies what it keeps
    if (id == EVENT_chat_message) {
        chat_on_message(client, &event->chat_message);
    } else if (id == EVENT_friend_update) {
        people_on_friend(client, &event->friend_update);
    } else if (id == EVENT_trade_update) {
        trades_on_update(client, &event->trade_update);
    }
}

void social_on_login(Client *client) {
    client->social.trades.is_stale = true;
}

int64_t social_advance(Client *client) {
    int64_t deadline_ms = chat_advance(client);
    if (client->link.state != LINK_READY || !client->has_trainer) {
        return deadline_ms;
    }
    deadline_ms = sooner(deadline_ms, trades_advance(client));
    barter_advance(client);
    return sooner(deadline_ms, people_advance(client));
}

void social_clear(Social *social) {
    arena_free(&social->directory.arena);
    arena_free(&social->profile.arena);
    arena_free(&social->trades.arena);
    arena_free(&social->barter.arena);
    *social = (Social){0};
}
