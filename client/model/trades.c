#include "client/model/client.h"

enum { REFRESH_MS = 5000 };

bool trade_is_received(const Client *client, const TradeView *trade) {
    return !text_equal(trade->from, client->link.player_name);
}

Swap trade_swap(const Client *client, const TradeView *trade) {
    return trade_is_received(client, trade) ? (Swap){trade->from, &trade->want, &trade->give}
                                            : (Swap){trade->to, &trade->give, &trade->want};
}

int trades_received_count(const Client *client) {
    const Trades *list = &client->social.trades.list;
    int count = 0;
    for (int i = 0; i < list->trades_count; i++) {
        count += trade_is_received(client, &list->trades[i]);
    }
    return count;
}

const TradeView *trades_examined(const Client *client) {
    const TradeMirror *mirror = &client->social.trades;
    for (int i = 0; mirror->examined_id != 0 && i < mirror->list.trades_count; i++) {
        if (mirror->list.trades[i].id == mirror->examined_id) {
            return &mirror->list.trades[i];
        }
    }
    return NULL;
}

void trades_examine(Client *client, int64_t id) {
    client->social.trades.examined_id = id;
}

static void on_answered(Client *client, const Reply *reply) {
    client->social.trades.is_stale = true;
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
    }
}

void trades_answer(Client *client, int64_t id, TradeAnswer answer) {
    switch (answer) {
    case ANSWER_ACCEPT: calls_make(client, REQUEST(trade_accept, {id}), on_answered, 0); break;
    case ANSWER_DECLINE: calls_make(client, REQUEST(trade_decline, {id}), on_answered, 0); break;
    case ANSWER_WITHDRAW: calls_make(client, REQUEST(trade_withdraw, {id}), on_answered, 0); break;
    }
}

// The map shows the note itself, and so does chat.
static void announce(Client *client, const char *news) {
    Stage stage = flow_stage(client);
    chat_note(client, news);
    if (stage != STAGE_WORLD && stage != STAGE_CHAT) {
        client_toast(client, "%s", news);
    }
}

void trades_on_update(Client *client, const TradeView *trade) {
    Swap swap = trade_swap(client, trade);
    const char *opening = "The trade with";
    const char *outcome = "";
    switch (trade->state) {
    case TRADE_OPEN: opening = trade_is_received(client, trade) ? "A trade offer from" : "Offer sent to"; break;
    case TRADE_ACCEPTED: opening = "Traded with"; break;
    case TRADE_DECLINED: outcome = " was declined"; break;
    case TRADE_WITHDRAWN: outcome = " was withdrawn"; break;
    case TRADE_LAPSED: outcome = " has lapsed"; break;
    }
    Problem news;
    problem_set(&news, "%s %s%s: your %s for their %s.", opening, swap.partner, outcome, swap.given->name,
                swap.gained->name);
    announce(client, news.text);
    client->social.trades.is_stale = true;
}

static void on_list(Client *client, const Reply *reply) {
    TradeMirror *mirror = &client->social.trades;
    if (!reply->result) {
        client_toast(client, "%s", reply->message);
        return;
    }
    bool is_first = !mirror->has_list;
    mirror->has_list = true;
    mirror->list = reply->result->trade_list;
    arena_hand_over(&mirror->arena, reply->arena);
    int count = trades_received_count(client);
    if (is_first && count > 0) {
        Problem news;
        problem_set(&news, "%d trade offer%s waiting for you.", count, count == 1 ? " is" : "s are");
        announce(client, news.text);
    }
}

// A server says that an offer has lapsed only when someone acts on it. So the list is fetched again whenever it or its
// count comes into view, and every few seconds while it is open.
static int64_t doubt_list(Client *client) {
    TradeMirror *mirror = &client->social.trades;
    Stage stage = flow_stage(client);
    bool is_listed = stage == STAGE_TRADES && mirror->list.trades_count > 0;
    bool is_counted = stage == STAGE_WORLD && mirror->list.trades_count > 0;
    if ((is_listed && mirror->due_ms <= client->now_ms) || (is_counted && !mirror->was_on_map)) {
        mirror->is_stale = true;
        mirror->due_ms = client->now_ms + REFRESH_MS;
    }
    mirror->was_on_map = stage == STAGE_WORLD;
    mirror->due_ms = is_listed ? mirror->due_ms : 0;
    return is_listed ? mirror->due_ms : NEVER;
}

int64_t trades_advance(Client *client) {
    TradeMirror *mirror = &client->social.trades;
    int64_t deadline_ms = doubt_list(client);
    if (mirror->is_stale && !calls_await(&client->link.calls, METHOD_trade_list)) {
        mirror->is_stale = !calls_make(client, REQUEST(trade_list, {0}), on_list, 0);
    }
    if (client->flow.page != PAGE_TRADES) {
        mirror->examined_id = 0;
    }
    const TradeView *trade = trades_examined(client);
    if (trade) {
        catalog_want_species(client, trade->give.species);
        catalog_want_species(client, trade->want.species);
    }
    return deadline_ms;
}
