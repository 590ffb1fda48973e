// Trade offers: making one, and answering those that are open.
#include "client/plain/stages.h"

#include "client/ui/social_wording.h"

static void describe_swap(Client *client, Menu *menu, Swap swap) {
    menu_line(menu, "You give:");
    describe_creature(client, menu, swap.given);
    menu_line(menu, "You get:");
    describe_creature(client, menu, swap.gained);
}

static void examine(Plain *plain, const Pick *pick) {
    trades_examine(plain->client, pick->value);
}

static void accept_offer(Plain *plain, const Pick *pick) {
    trades_answer(plain->client, pick->value, ANSWER_ACCEPT);
}

static void decline(Plain *plain, const Pick *pick) {
    trades_answer(plain->client, pick->value, ANSWER_DECLINE);
}

static void withdraw(Plain *plain, const Pick *pick) {
    trades_answer(plain->client, pick->value, ANSWER_WITHDRAW);
}

static void accept_menu(Plain *plain, Menu *menu) {
    menu_confirm(menu, confirm_trade(plain->subject.name), accept_offer, &plain->subject);
}

static void ask_to_accept(Plain *plain, const Pick *pick) {
    open_submenu(plain, accept_menu, pick);
}

static void offer_menu(Client *client, Menu *menu, const TradeView *trade) {
    bool is_received = trade_is_received(client, trade);
    Swap swap = trade_swap(client, trade);
    menu_line(menu, "%s %s, open until %s.", is_received ? "An offer from" : "Your offer to", swap.partner,
              word_date(trade->expires_s).text);
    describe_swap(client, menu, swap);
    if (is_received) {
        pick_about(menu_add(menu, ask_to_accept, trade->id, "Accept"), swap.given->name);
        menu_add(menu, decline, trade->id, "Decline");
    } else {
        menu_add(menu, withdraw, trade->id, "Withdraw");
    }
    menu_add_back(menu, examine, 0);
}

static void begin_with(Plain *plain) {
    barter_begin(plain->client, plain->answers[0]);
}

static void ask_partner(Plain *plain, const Pick *pick) {
    static const Questions questions = {PROMPT_TRADE_PARTNER, begin_with, {{"Player"}}};
    ask(plain, &questions, pick);
}

void trades_menu(Plain *plain, Menu *menu) {
    Client *client = plain->client;
    const Trades *offers = &client->social.trades.list;
    if (trades_examined(client)) {
        offer_menu(client, menu, trades_examined(client));
        return;
    }
    menu_line(menu, "Open trade offers: %d.", offers->trades_count);
    menu_add(menu, ask_partner, 0, "Make an offer");
    for (int i = 0; i < offers->trades_count; i++) {
        const TradeView *trade = &offers->trades[i];
        Swap swap = trade_swap(client, trade);
        pick_advise(
            menu_add(menu, examine, trade->id, "%s %s", trade_is_received(client, trade) ? "From" : "To", swap.partner),
            "your %s, level %d, for their %s, level %d", swap.given->name, swap.given->level, swap.gained->name,
            swap.gained->level);
    }
    menu_add_back(menu, do_turn_to, PAGE_MAP);
}

static void take(Plain *plain, const Pick *pick) {
    int row = row_of_creature(&plain->client->browser, pick->value);
    if (row >= 0) {
        browser_move(plain->client, row);
        barter_go_on(plain->client);
        plain->first_row = 0;
    }
}

static void send_offer(Plain *plain, const Pick *pick) {
    barter_go_on(plain->client);
}

static void go_back(Plain *plain, const Pick *pick) {
    barter_go_back(plain->client);
    plain->first_row = 0;
}

void barter_menu(Plain *plain, Menu *menu) {
    const Barter *barter = &plain->client->social.barter;
    if (barter->step == BARTER_CONFIRM) {
        describe_swap(plain->client, menu, (Swap){barter->partner, &barter->offered, &barter->wanted});
        menu_line(menu, "%s " ADVICE_ON_OFFERING, word_barter_step(barter).text);
        menu_add(menu, send_offer, 0, "Send the offer");
    } else {
        menu_line(menu, "%s", word_barter_step(barter).text);
        add_browsing(plain, menu, take);
    }
    menu_add_back(menu, go_back, 0);
}
