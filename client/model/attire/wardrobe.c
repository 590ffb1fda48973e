#include "client/model/attire/wardrobe.h"

#include "client/model/feature.h"
#include "client/model/trainers/trainer.h"
#include "client/text/attire.h"
#include "common/base/number.h"
#include "proto/attire_views.h"

void wardrobe_move(Client *client, int index) {
    client_wardrobe(client)->cursor = int_clamp(index, 0, client_wardrobe(client)->view.items_count - 1);
}

bool finery_is_worn(const Client *client, const FineryView *item) {
    return attire_worn(&client_trainer(client)->attire, item->kind) == item->item;
}

static void on_wardrobe(Client *client, const Reply *reply) {
    WardrobeMirror *mirror = client_wardrobe(client);
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    mirror->view = reply->result->wardrobe_get;
    arena_hand_over(&mirror->arena, reply->arena);
    wardrobe_move(client, mirror->cursor);
}

static void on_page_turned(Client *client, Stage page) {
    if (page == STAGE_WARDROBE) {
        calls_make(client, REQUEST(wardrobe_get, {0}), on_wardrobe, 0);
    }
}

static void buy(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(wardrobe_buy, {(Finery)row->value}), NULL, 0);
    calls_make(client, REQUEST(wardrobe_get, {0}), on_wardrobe, 0);
}

static void put_on(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(wardrobe_wear, {(Finery)row->value, false}), NULL, 0);
}

static void take_off(Client *client, const MenuRow *row) {
    calls_make(client, REQUEST(wardrobe_wear, {(Finery)row->value, true}), NULL, 0);
}

static void say_it_is_too_dear(Client *client, const MenuRow *row) {
    client_toast(client, TEXT_FINERY_IS_TOO_DEAR, (int)row->value - client_trainer(client)->coins);
}

static void purchase_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Wardrobe *wardrobe = &client_wardrobe(client)->view;
    for (const FineryView *item = wardrobe->items; item < wardrobe->items + wardrobe->items_count; item++) {
        if (item->item == subject->value) {
            MenuRow yes = {.run = buy, .value = item->item};
            text_format(yes.outcome, sizeof yes.outcome, TEXT_FINERY_IS_WORN, finery_name(item->item));
            menu_confirm(menu, confirm_purchase(item), yes);
            menu->is_aside = true;
            return;
        }
    }
}

MenuRow finery_row(const Client *client, int index) {
    const FineryView *item = &client_wardrobe(client)->view.items[index];
    bool is_worn = finery_is_worn(client, item);
    MenuRow row = {.opens = purchase_menu, .value = item->item};
    if (item->owned) {
        row = (MenuRow){.run = is_worn ? take_off : put_on, .value = item->item};
        text_format(row.outcome, sizeof row.outcome, is_worn ? TEXT_FINERY_IS_PUT_AWAY : TEXT_FINERY_IS_WORN,
                    finery_name(item->item));
    } else if (item->price > client_trainer(client)->coins) {
        row = (MenuRow){.run = say_it_is_too_dear, .value = item->price, .tone = TONE_QUIET};
    }
    text_copy(row.label, sizeof row.label, finery_name(item->item));
    row_advise(&row, "%s. %s", word_finery_state(item, is_worn).text, finery_description(item->item));
    return row;
}

static void release(Client *client) {
    arena_free(&client_wardrobe(client)->arena);
}

const ClientFeature wardrobe_client_feature = {
    .state_size = sizeof(WardrobeMirror),
    .release = release,
    .page_turned = on_page_turned,
};
