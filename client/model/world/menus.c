#include "client/model/world/menus.h"

#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/world.h"
#include "client/text/common.h"
#include "client/text/world.h"

static void take_offer(Client *client, const MenuRow *row) {
    dialogue_take_offer(client, (int)row->value);
}

static void buy(Client *client, const MenuRow *row) {
    dialogue_buy(client, (Lantern)row->value);
}

static void walk_away(Client *client, const MenuRow *row) {
    dialogue_skip(client);
}

void dialogue_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const Dialogue *dialogue = client_dialogue(client);
    int coins = client_trainer(client)->coins;
    bool is_shop = dialogue->ware_count > 0;
    if (!client->is_plain) {
        menu->title = say(is_shop ? TEXT_SHOP_TITLE : TEXT_TAKE_IT_ON);
    } else if (is_shop) {
        menu->title = say(TEXT_SHOP_TITLE_PLAIN, coins);
    }
    for (int i = 0; i < dialogue->offer_count; i++) {
        menu_add(menu, (MenuRow){.run = take_offer, .value = i}, "%s", dialogue->offers[i]);
    }
    for (const Ware *ware = dialogue->wares; ware < dialogue->wares + dialogue->ware_count; ware++) {
        MenuRow row = {.run = buy, .value = ware->lantern, .tone = ware->price > coins ? TONE_QUIET : TONE_USUAL};
        menu_add_worded(menu, row, word_ware_row(client->is_plain, ware));
    }
    menu_add(menu, (MenuRow){.run = walk_away, .key = 'n', .is_back = true},
             is_shop ? TEXT_NO_MORE_THANK_YOU : TEXT_NOT_NOW);
}

static void join_friend(Client *client, const MenuRow *row) {
    world_join(client, row->name);
}

void join_friend_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_CROWDED_MAP_HAS_COPIES);
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.run = join_friend});
}
