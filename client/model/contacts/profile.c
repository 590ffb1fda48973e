#include "client/model/contacts/profile.h"

#include "client/model/catalog/catalog.h"
#include "client/model/contacts/directory.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/text/contacts.h"

void profile_open(Client *client, const char *name) {
    ProfileMirror *profile = client_profile(client);
    text_copy(profile->name, sizeof profile->name, name);
    if (client->page != STAGE_PROFILE) {
        profile->came_from = client->page;
    }
    profile->has_view = false;
    profile->due_ms = 0;
    profile->opened_count++;
    flow_turn_to(client, STAGE_PROFILE);
}

void profile_close(Client *client) {
    flow_turn_to(client, client_profile(client)->came_from);
}

static void on_profile(Client *client, const Reply *reply) {
    ProfileMirror *profile = client_profile(client);
    if (reply->tag != profile->opened_count || client->page != STAGE_PROFILE) {
        return;
    }
    if (!reply->result) {
        profile_close(client);
        client_toast(client, "%s", reply->message);
        return;
    }
    profile->has_view = true;
    profile->view = reply->result->player_profile;
    profile->due_ms = client->now_ms + PLAYERS_REFRESH_MS;
    arena_hand_over(&profile->arena, reply->arena);
}

static int64_t refresh_profile(Client *client) {
    const ProfileMirror *profile = client_profile(client);
    if (profile->has_view) {
        catalog_want_figure(client, portrait_key(profile->view.race, profile->view.archetype));
    }
    if (profile->due_ms > client->now_ms) {
        return profile->due_ms;
    }
    if (!calls_await(&client->link.calls, METHOD_player_profile)) {
        calls_make(client, REQUEST(player_profile, {.name = profile->name, .even_deleted = true}), on_profile,
                   profile->opened_count);
    }
    return NEVER;
}

static void make_stale(Client *client) {
    client_directory(client)->due_ms = 0;
    client_profile(client)->due_ms = 0;
}

static void on_related(Client *client, const Reply *reply) {

    client_toast(client, "%s", reply->result ? relation_outcome((Relation)reply->tag) : reply->message);
    make_stale(client);
}

void profile_relate(Client *client, Relation relation) {
    calls_make(client, REQUEST(player_relate, {client_profile(client)->name, relation}), on_related, relation);
}

static void on_reported(Client *client, const Reply *reply) {
    client_toast(client, "%s", reply->result ? TEXT_REPORTED : reply->message);
}

void profile_report(Client *client, const char *reason) {
    calls_make(client, REQUEST(player_report, {client_profile(client)->name, reason}), on_reported, 0);
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_friend_update) {
        client_profile(client)->due_ms = 0;
    }
}

static int64_t fetch(Client *client) {
    return flow_stage(client) == STAGE_PROFILE ? refresh_profile(client) : NEVER;
}

static void release(Client *client) {
    arena_free(&client_profile(client)->arena);
}

const ClientFeature profile_client_feature = {
    .state_size = sizeof(ProfileMirror),
    .release = release,
    .on_event = on_event,
    .fetch = fetch,
};
