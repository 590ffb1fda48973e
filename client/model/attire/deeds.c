#include "client/model/attire/deeds.h"

#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/social/chat.h"
#include "client/model/trainers/trainer.h"
#include "client/text/attire.h"
#include "common/base/number.h"

void deeds_move(Client *client, int index) {
    client_deeds(client)->cursor = int_clamp(index, 0, client_deeds(client)->list.deeds_count - 1);
}

int deeds_count_done(const Client *client) {
    const DeedList *list = &client_deeds(client)->list;
    int count = 0;
    for (int i = 0; i < list->deeds_count; i++) {
        count += list->deeds[i].done;
    }
    return count;
}

bool deed_is_worn(const Client *client, const DeedView *deed) {
    const char *title = client_trainer(client)->attire.title;
    return title && text_equal(title, deed->title);
}

bool deed_is_fresh(const Client *client, const DeedView *deed) {
    const DeedsMirror *mirror = client_deeds(client);
    bool is_fresh = false;
    for (int i = 0; i < mirror->fresh_count; i++) {
        is_fresh |= text_equal(mirror->fresh[i], deed->key);
    }
    return is_fresh;
}

static void wear(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(deed_wear, {row->name}), NULL, 0);
}

MenuRow deed_row(const Client *client, int index) {
    const DeedView *deed = &client_deeds(client)->list.deeds[index];
    bool is_worn = deed_is_worn(client, deed);
    MenuRow row = {.run = wear};
    row_about(&row, is_worn ? "" : deed->key);
    text_copy(row.label, sizeof row.label, deed->title);
    row_advise(&row, "%s", word_deed_state(deed, is_worn).text);
    text_copy(row.outcome, sizeof row.outcome,
              is_worn ? TEXT_NO_TITLE_IS_WORN
                      : say(TEXT_TITLE_IS_WORN, word_titled(client_trainer(client)->name, deed->title).text).text);
    return row;
}

static void on_list(Client *client, const Reply *reply) {
    DeedsMirror *mirror = client_deeds(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    mirror->list = reply->result->deed_list;
    arena_hand_over(&mirror->arena, reply->arena);
    deeds_move(client, mirror->cursor);
    for (int i = mirror->list.deeds_count - 1; i >= 0; i--) {
        mirror->cursor = deed_is_fresh(client, &mirror->list.deeds[i]) ? i : mirror->cursor;
    }
}

static void fetch_list(Client *client) {
    if (client_deeds(client)->is_open && !calls_await(&client->link.calls, METHOD_deed_list)) {
        calls_make(client, REQUEST(deed_list, {0}), on_list, 0);
    }
}

static void on_page_turned(Client *client, Stage page) {
    DeedsMirror *mirror = client_deeds(client);
    mirror->fresh_count = mirror->is_open ? 0 : mirror->fresh_count;
    mirror->is_open = page == STAGE_DEEDS;
    fetch_list(client);
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    DeedsMirror *mirror = client_deeds(client);
    if (event->id != EVENT_deed_done || mirror->fresh_count == DEEDS_MAX) {
        return;
    }
    text_copy(mirror->fresh[mirror->fresh_count++], KEY_SIZE, event->params.deed_done.key);
    if (mirror->untold_count < DEEDS_TOLD_SINGLY) {
        mirror->news[mirror->untold_count] = word_deed_news(&event->params.deed_done);
    }
    mirror->untold_count = int_min(mirror->untold_count + 1, DEEDS_MAX);
    fetch_list(client);
}

static int64_t tell_news(Client *client) {
    DeedsMirror *mirror = client_deeds(client);
    if (mirror->untold_count == 0 || flow_stage(client) != client->page || !client_has_trainer(client)) {
        return NEVER;
    }
    if (mirror->untold_count > DEEDS_TOLD_SINGLY) {
        chat_note(client, word_many_deeds(mirror->untold_count, client->is_plain).text);
    }
    for (int i = 0; i < mirror->untold_count && mirror->untold_count <= DEEDS_TOLD_SINGLY; i++) {
        chat_note(client, mirror->news[i].text);
    }
    mirror->untold_count = 0;
    return NEVER;
}

static void add_to_game_menu(const Client *client, Menu *menu) {
    menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_DEEDS, .key = '*'}, TEXT_DEEDS_AND_WARDROBE);
}

static void release(Client *client) {
    arena_free(&client_deeds(client)->arena);
}

const ClientFeature deeds_client_feature = {
    .state_size = sizeof(DeedsMirror),
    .release = release,
    .on_event = on_event,
    .advance = tell_news,
    .page_turned = on_page_turned,
    .add_to_game_menu = add_to_game_menu,
};
