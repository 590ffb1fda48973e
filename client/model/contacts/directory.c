#include "client/model/contacts/directory.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/collection.h"
#include "client/text/contacts.h"
#include "common/base/number.h"

const PresenceView *directory_row(const Directory *directory, int index) {
    int within = index - directory->page_offset;
    return within >= 0 && within < directory->page.players_count ? &directory->page.players[within] : NULL;
}

void directory_move(Client *client, int index) {
    Directory *directory = client_directory(client);
    directory->cursor = int_clamp(index, 0, int_clamp(directory->page.total - 1, 0, VALUE_MAX));
}

void directory_show(Client *client, Listing listing) {
    Directory *directory = client_directory(client);
    arena_free(&directory->arena);
    *directory = (Directory){.listing = listing};
}

static void take_page(Client *client, const Reply *reply, Listing listing) {
    Directory *directory = client_directory(client);
    if (listing != directory->listing) {
        return;
    }
    directory->due_ms = client->now_ms + PLAYERS_REFRESH_MS;
    directory->page_offset = (int)reply->tag;
    if (!reply->result) {
        directory->page.players_count = 0;
        client_toast(client, "%s", reply->message);
        return;
    }
    directory->has_page = true;
    directory->page = reply->result->player_online;
    arena_hand_over(&directory->arena, reply->arena);
    directory_move(client, directory->cursor);
}

static void on_online(Client *client, const Reply *reply) {
    take_page(client, reply, LISTING_ONLINE);
}

static void on_contacts(Client *client, const Reply *reply) {
    take_page(client, reply, LISTING_CONTACTS);
}

static int64_t refresh_directory(Client *client) {
    const Directory *directory = client_directory(client);
    bool is_online = directory->listing == LISTING_ONLINE;
    if (calls_await(&client->link.calls, is_online ? METHOD_player_online : METHOD_player_contacts)) {
        return NEVER;
    }
    bool is_covered = !is_online || window_covers(directory->page_offset, directory->cursor, directory->page.total);
    if (is_covered && directory->due_ms > client->now_ms) {
        return directory->due_ms;
    }
    if (is_online) {
        int offset = window_around(directory->cursor);
        calls_make(client, REQUEST(player_online, {offset}), on_online, offset);
    } else {
        calls_make(client, REQUEST(player_contacts, {0}), on_contacts, 0);
    }
    return NEVER;
}

static void on_friend(Client *client, const PresenceView *friend) {
    chat_note(client, say(friend->activity == ACTIVITY_OFFLINE ? TEXT_YOUR_FRIEND_HAS_LEFT : TEXT_YOUR_FRIEND_IS_ONLINE,
                          friend->name)
                          .text);
    client_directory(client)->due_ms = 0;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_friend_update) {
        on_friend(client, &event->params.friend_update);
    }
}

int64_t directory_fetch(Client *client) {
    if (flow_stage(client) == STAGE_PLAYERS) {
        return refresh_directory(client);
    }
    client_directory(client)->due_ms = 0;
    return NEVER;
}

static void release(Client *client) {
    arena_free(&client_directory(client)->arena);
}

const ClientFeature directory_client_feature = {
    .state_size = sizeof(Directory),
    .release = release,
    .on_event = on_event,
    .fetch = directory_fetch,
};
