#include "client/model/client.h"

#include "common/base/number.h"

const PresenceView *directory_row(const Directory *directory, int index) {
    int within = index - directory->page_offset;
    return within >= 0 && within < directory->page.players_count ? &directory->page.players[within] : NULL;
}

void directory_move(Client *client, int index) {
    Directory *directory = &client->social.directory;
    directory->cursor = int_clamp(index, 0, int_clamp(directory->page.total - 1, 0, VALUE_MAX));
}

void directory_show(Client *client, Listing listing) {
    Directory *directory = &client->social.directory;
    arena_free(&directory->arena);
    *directory = (Directory){.listing = listing};
}

static void take_page(Client *client, const Reply *reply, Listing listing) {
    Directory *directory = &client->social.directory;
    if (listing != directory->listing) {
        return;
    }
    directory->due_ms = client->now_ms + PEOPLE_REFRESH_MS;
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
    const Directory *directory = &client->social.directory;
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

void profile_open(Client *client, const char *name) {
    ProfileMirror *profile = &client->social.profile;
    text_copy(profile->name, sizeof profile->name, name);
    if (client->flow.page != PAGE_PROFILE) {
        profile->came_from = client->flow.page;
    }
    profile->has_view = false;
    profile->due_ms = 0;
    profile->opened_count++;
    flow_turn_to(client, PAGE_PROFILE);
}

void profile_close(Client *client) {
    flow_turn_to(client, client->social.profile.came_from);
}

static void on_profile(Client *client, const Reply *reply) {
    ProfileMirror *profile = &client->social.profile;
    if (reply->tag != profile->opened_count || client->flow.page != PAGE_PROFILE) {
        return;
    }
    if (!reply->result) {
        profile_close(client);
        client_toast(client, "%s", reply->message);
        return;
    }
    profile->has_view = true;
    profile->view = reply->result->player_profile;
    profile->due_ms = client->now_ms + PEOPLE_REFRESH_MS;
    arena_hand_over(&profile->arena, reply->arena);
}

static int64_t refresh_profile(Client *client) {
    const ProfileMirror *profile = &client->social.profile;
    if (profile->has_view) {
        catalog_want_figure(client, portrait_key(profile->view.race, profile->view.archetype));
    }
    if (profile->due_ms > client->now_ms) {
        return profile->due_ms;
    }
    if (!calls_await(&client->link.calls, METHOD_player_profile)) {
        calls_make(client, REQUEST(player_profile, {profile->name}), on_profile, profile->opened_count);
    }
    return NEVER;
}

static void make_stale(Client *client) {
    client->social.directory.due_ms = 0;
    client->social.profile.due_ms = 0;
}

static void on_related(Client *client, const Reply *reply) {
    static const char *const outcomes[] = {
        [RELATION_NONE] = "They are no longer among your contacts.",
        [RELATION_FRIEND] = "Added. If they add you too, you each hear when the other comes online.",
        [RELATION_BLOCKED] = "Blocked. Their chat, challenges and offers no longer reach you.",
    };
    client_toast(client, "%s", reply->result ? outcomes[reply->tag] : reply->message);
    make_stale(client);
}

void profile_relate(Client *client, Relation relation) {
    calls_make(client, REQUEST(player_relate, {client->social.profile.name, relation}), on_related, relation);
}

static void on_reported(Client *client, const Reply *reply) {
    client_toast(client, "%s",
                 reply->result ? "Reported. The host will see your reason and their last lines." : reply->message);
}

void profile_report(Client *client, const char *reason) {
    calls_make(client, REQUEST(player_report, {client->social.profile.name, reason}), on_reported, 0);
}

void people_on_friend(Client *client, const PresenceView *friend) {
    Problem note;
    problem_set(&note, "Your friend %s %s.", friend->name,
                friend->activity == ACTIVITY_OFFLINE ? "has left" : "is online");
    chat_note(client, note.text);
    make_stale(client);
}

int64_t people_advance(Client *client) {
    Stage stage = flow_stage(client);
    if (stage == STAGE_PEOPLE) {
        return refresh_directory(client);
    }
    client->social.directory.due_ms = 0;
    return stage == STAGE_PROFILE ? refresh_profile(client) : NEVER;
}
