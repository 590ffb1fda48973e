// Trade offers: making one, and answering those that are open.
#include "client/model/trades/trades.h"
#include "client/model/trades/menus.h"
#include "client/model/trainers/collection.h"
#include "client/plain/creatures.h"
#include "client/plain/species.h"
#include "client/plain/stages.h"
#include "client/text/trades.h"

static void describe_swap(Client *client, Prompt *prompt, Swap swap) {
    prompt_line(prompt, TEXT_YOU_GIVE_PLAIN);
    describe_creature(client, prompt, swap.given);
    prompt_line(prompt, TEXT_YOU_GET_PLAIN);
    describe_creature(client, prompt, swap.gained);
}

static void examine(Plain *plain, const MenuRow *row) {
    trades_examine(plain->client, row->value);
}

static void offer_prompt(Plain *plain, Prompt *prompt, const TradeView *trade) {
    Client *client = plain->client;
    bool is_received = trade_is_received(client, trade);
    Swap swap = trade_swap(client, trade);
    prompt_line(prompt, is_received ? TEXT_RECEIVED_OFFER_PLAIN : TEXT_SENT_OFFER_PLAIN, swap.partner,
                word_date(trade->expires_s).text);
    describe_swap(client, prompt, swap);
    prompt_add_menu(plain, prompt, trade_answers_menu, choose_row);
    prompt_add_back(prompt, examine, 0);
}

static void trades_prompt(Plain *plain, Prompt *prompt) {
    Client *client = plain->client;
    const Trades *offers = &client_trades(client)->list;
    if (trades_examined(client)) {
        offer_prompt(plain, prompt, trades_examined(client));
        return;
    }
    prompt_line(prompt, TEXT_OPEN_TRADE_OFFERS, offers->trades_count);
    prompt_add(prompt, choose_row, 0, TEXT_MAKE_AN_OFFER)->opens = trade_partner_menu;
    for (int i = 0; i < offers->trades_count; i++) {
        const TradeView *trade = &offers->trades[i];
        Swap swap = trade_swap(client, trade);
        row_advise(prompt_add(prompt, examine, trade->id,
                              trade_is_received(client, trade) ? TEXT_FROM_PLAYER : TEXT_TO_PLAYER, swap.partner),
                   TEXT_OFFER_SUMMARY, swap.given->name, swap.given->level, swap.gained->name, swap.gained->level);
    }
    prompt_add_back(prompt, choose_turn_to, STAGE_WORLD);
}

static void take(Plain *plain, const MenuRow *row) {
    const Browser *browser = client_browser(plain->client);
    const CreatureView *creature = browser_find(browser, row->value);
    if (creature) {
        browser_move(plain->client, browser->page_offset + (int)(creature - browser->page.creatures));
        trade_draft_go_on(plain->client);
        plain->first_row = 0;
    }
}

static void send_offer(Plain *plain, const MenuRow *row) {
    trade_draft_go_on(plain->client);
}

static void go_back(Plain *plain, const MenuRow *row) {
    trade_draft_go_back(plain->client);
    plain->first_row = 0;
}

static void trade_draft_prompt(Plain *plain, Prompt *prompt) {
    const TradeDraft *draft = &client_trades(plain->client)->draft;
    if (draft->step == TRADE_DRAFT_CONFIRM) {
        describe_swap(plain->client, prompt, (Swap){draft->partner, &draft->offered, &draft->wanted});
        prompt_line(prompt, "%s " TEXT_ADVICE_ON_OFFERING, word_trade_draft_step(draft).text);
        prompt_add(prompt, send_offer, 0, TEXT_SEND_THE_OFFER);
    } else {
        prompt_line(prompt, "%s", word_trade_draft_step(draft).text);
        add_browsing(plain, prompt, take);
    }
    prompt_add_back(prompt, go_back, 0);
}

static void remind(const Client *client, Prompt *prompt) {
    if (trades_received_count(client) > 0) {
        prompt_line(prompt, TEXT_TRADE_OFFERS_FOR_YOU, trades_received_count(client));
    }
}

const PlainStage plain_trades = {.build = trades_prompt, .name = TEXT_TRADES, .remind = remind};

const PlainStage plain_trade_draft = {.build = trade_draft_prompt};
