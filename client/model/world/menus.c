#include "client/model/world/menus.h"

#include "client/model/flow.h"
#include "client/model/trainers/trainer.h"
#include "client/model/world/dialogue.h"
#include "client/model/world/world.h"
#include "client/text/attire.h"
#include "client/text/common.h"
#include "client/text/world.h"

static void take_offer(Client *client, const MenuRow *row) {
    dialogue_take_offer(client, (int)row->value);
}

static void take_as_double(Client *client, const MenuRow *row) {
    dialogue_take_as_double(client, (int)row->value);
}

static void take_with_stand_ins(Client *client, const MenuRow *row) {
    dialogue_take_with_stand_ins(client, (int)row->value);
}

// As many as there are keys for.
static void add_other_ways(const Dialogue *dialogue, Menu *menu) {
    for (int i = 0; i < dialogue->offer_count && menu->count + dialogue->ware_count < OFFERS_MAX; i++) {
        Sentence which = dialogue->offer_count > 1 ? say(TEXT_SAME_AS_NUMBER, i + 1) : say(TEXT_THE_SAME_FIGHT);
        if (dialogue->terms[i].as_double) {
            menu_add(menu, (MenuRow){.run = take_as_double, .value = i}, TEXT_OFFER_AS_DOUBLE, which.text);
        } else if (dialogue->terms[i].stand_ins) {
            menu_add(menu, (MenuRow){.run = take_with_stand_ins, .value = i}, TEXT_OFFER_WITH_STAND_INS, which.text);
        }
    }
}

static void buy(Client *client, const MenuRow *row) {
    dialogue_buy(client, (Lantern)row->value);
}

static void walk_away(Client *client, const MenuRow *row) {
    dialogue_skip(client);
}

static void see_finery(Client *client, const MenuRow *row) {
    dialogue_skip(client);
    flow_turn_to(client, STAGE_WARDROBE);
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
        row_advise(menu_add(menu, (MenuRow){.run = take_offer, .value = i}, "%s", dialogue->offers[i]), "%s",
                   word_offer_advice(&dialogue->terms[i], dialogue->homes[i]).text);
    }
    add_other_ways(dialogue, menu);
    for (const Ware *ware = dialogue->wares; ware < dialogue->wares + dialogue->ware_count; ware++) {
        MenuRow row = {.run = buy, .value = ware->lantern, .tone = ware->price > coins ? TONE_QUIET : TONE_USUAL};
        menu_add_worded(menu, row, word_ware_row(client->is_plain, ware));
    }
    if (is_shop) {
        menu_add(menu, (MenuRow){.run = see_finery, .key = 'f'}, TEXT_FINERY_AT_THE_SHOP);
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
