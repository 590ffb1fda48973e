#include "client/model/welcome/welcome.h"

#include "client/model/feature.h"
#include "client/model/fights/fight.h"
#include "client/model/flow.h"
#include "client/model/menu.h"
#include "client/model/social/chat.h"
#include "client/text/welcome.h"

bool welcome_exists(const Client *client) {
    return client_welcome(client)->version != 0 || client_welcome(client)->announcement[0] != '\0';
}

static void leave_page(Client *client) {
    client_welcome(client)->is_unread = false;
    if (client->page == STAGE_WELCOME) {
        flow_turn_to(client, client->home);
    }
}

void welcome_close(Client *client) {
    WelcomeMirror *mirror = client_welcome(client);
    if (!mirror->has_page) {
        return;
    }
    if (mirror->is_unread) {
        mirror->read_version = mirror->page.version;
        calls_make(client, REQUEST(welcome_read, {mirror->page.version}), NULL, 0);
    }
    leave_page(client);
}

static void on_update(Client *client, const WelcomeState *state) {
    WelcomeMirror *mirror = client_welcome(client);
    mirror->has_page &= mirror->version == state->version;
    mirror->version = state->version;
    mirror->is_unread = state->unread && state->version != mirror->read_version;
    char announcement[sizeof mirror->announcement];
    text_sanitize(announcement, sizeof announcement, state->announcement ? state->announcement : "");
    bool is_news = announcement[0] != '\0' && !text_equal(announcement, mirror->told) &&
                   !text_equal(announcement, mirror->announcement);
    text_copy(mirror->announcement, sizeof mirror->announcement, announcement);
    Stage stage = flow_stage(client);
    if (is_news && client->link.state == LINK_READY && stage != STAGE_WORLD && stage != STAGE_CHAT &&
        !client->is_plain) {
        client_toast(client, "%s", mirror->announcement);
    }
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_welcome_update) {
        on_update(client, &event->params.welcome_update);
    }
}

static void on_page(Client *client, const Reply *reply) {
    WelcomeMirror *mirror = client_welcome(client);
    if (!reply->result) {
        leave_page(client);
        client_toast(client, "%s", reply->message);
        return;
    }
    mirror->has_page = true;
    mirror->page = reply->result->welcome_get;
    arena_hand_over(&mirror->arena, reply->arena);
}

// A note fades, so the announcement waits for a stage that shows it, and that no answer is about to replace.
static int64_t fetch(Client *client) {
    WelcomeMirror *mirror = client_welcome(client);
    Stage stage = flow_stage(client);
    if (stage == STAGE_WELCOME && !mirror->has_page && !calls_await(&client->link.calls, METHOD_welcome_get)) {
        calls_make(client, REQUEST(welcome_get, {0}), on_page, 0);
    }
    bool shows_notes = (stage == STAGE_WORLD || stage == STAGE_CHAT) && client->link.calls.count == 0;
    if (shows_notes && !text_equal(mirror->announcement, mirror->told)) {
        text_copy(mirror->told, sizeof mirror->told, mirror->announcement);
        if (mirror->told[0] != '\0') {
            chat_note(client, say(TEXT_PINNED, mirror->told).text);
            return client->now_ms; // so that chat learns when the note will fade
        }
    }
    return NEVER;
}

// The next login says nothing if all has been taken down meanwhile.
static void on_link_lost(Client *client) {
    on_update(client, &(WelcomeState){0});
}

static Stage claim_stage(const Client *client) {
    bool is_free = client->page == STAGE_WORLD && !client_fight(client)->is_open;
    return client_welcome(client)->is_unread && is_free ? STAGE_WELCOME : STAGE_NONE;
}

static void add_to_game_menu(const Client *client, Menu *menu) {
    if (welcome_exists(client)) {
        menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_WELCOME, .key = 'w'}, TEXT_WELCOME_AND_HOUSE_RULES);
    }
}

static void release(Client *client) {
    arena_free(&client_welcome(client)->arena);
}

const ClientFeature welcome_client_feature = {
    .state_size = sizeof(WelcomeMirror),
    .release = release,
    .link_lost = on_link_lost,
    .on_event = on_event,
    .fetch = fetch,
    .claim_stage = claim_stage,
    .add_to_game_menu = add_to_game_menu,
};
