#include "client/model/trades/menus.h"

#include "client/model/trades/trades.h"
#include "client/text/common.h"
#include "client/text/trades.h"

static void begin_draft(Client *client, const MenuRow *row) {
    if (row->name[0] != '\0') {
        trade_draft_begin(client, row->name);
    }
}

void trade_partner_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu->title = say(TEXT_ASK_TRADE_PARTNER);
    menu_ask(menu, TEXT_PLAYER, (MenuRow){.run = begin_draft});
}

static void accept_offer(Client *client, const MenuRow *row) {
    trades_answer(client, row->value, ANSWER_ACCEPT);
}

static void decline(Client *client, const MenuRow *row) {
    trades_answer(client, row->value, ANSWER_DECLINE);
}

static void withdraw(Client *client, const MenuRow *row) {
    trades_answer(client, row->value, ANSWER_WITHDRAW);
}

static void accepting_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    menu_confirm(menu, confirm_trade(subject->name), (MenuRow){.run = accept_offer, .value = subject->value});
}

void trade_answers_menu(const Client *client, const MenuRow *subject, Menu *menu) {
    const TradeView *trade = trades_examined(client);
    if (trade && trade_is_received(client, trade)) {
        row_about(menu_add(menu, (MenuRow){.opens = accepting_menu, .value = trade->id, .key = 'y'},
                           TEXT_ACCEPT(client->is_plain)),
                  trade->want.name);
        menu_add(menu, (MenuRow){.run = decline, .value = trade->id, .key = 'n'}, TEXT_DECLINE(client->is_plain));
    } else if (trade) {
        menu_add(menu, (MenuRow){.run = withdraw, .value = trade->id, .key = 'x'}, TEXT_WITHDRAW(client->is_plain));
    }
}

void trades_add_to_versus(const Client *client, Menu *menu) {
    if (!client->is_plain) {
        row_advise(menu_add(menu, (MenuRow){.run = row_turn_to, .value = STAGE_TRADES}, TEXT_TRADES),
                   TEXT_OFFERS_OF_CREATURE_FOR_CREATURE);
    }
}

void trades_add_to_profile(const Client *client, const PresenceView *player, Menu *menu) {
    menu_add(menu, (MenuRow){.run = begin_draft, .key = 't'}, TEXT_TRADE(client->is_plain));
}
