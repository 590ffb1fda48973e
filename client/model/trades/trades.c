#include "client/model/trades/trades.h"

#include "client/model/catalog/catalog.h"
#include "client/model/feature.h"
#include "client/model/flow.h"
#include "client/model/social/chat.h"
#include "client/model/trades/menus.h"
#include "client/model/trainers/trainer.h"
#include "client/text/trades.h"

enum { REFRESH_MS = 5000 };

bool trade_is_received(const Client *client, const TradeView *trade) {
    return !text_equal(trade->from, client->link.player_name);
}

Swap trade_swap(const Client *client, const TradeView *trade) {
    return trade_is_received(client, trade) ? (Swap){trade->from, &trade->want, &trade->give}
                                            : (Swap){trade->to, &trade->give, &trade->want};
}

int trades_received_count(const Client *client) {
    const Trades *list = &client_trades(client)->list;
    int count = 0;
    for (int i = 0; i < list->trades_count; i++) {
        count += trade_is_received(client, &list->trades[i]);
    }
    return count;
}

const TradeView *trades_examined(const Client *client) {
    const TradeMirror *mirror = client_trades(client);
    for (int i = 0; mirror->examined_id != 0 && i < mirror->list.trades_count; i++) {
        if (mirror->list.trades[i].id == mirror->examined_id) {
            return &mirror->list.trades[i];
        }
    }
    return NULL;
}

void trades_examine(Client *client, int64_t id) {
    client_trades(client)->examined_id = id;
}

static void on_answered(Client *client, const Reply *reply) {
    client_trades(client)->is_stale = true;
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

static void on_update(Client *client, const TradeView *trade) {
    Swap swap = trade_swap(client, trade);
    announce(client, word_trade_news(trade->state, trade_is_received(client, trade), swap.partner, swap.given->name,
                                     swap.gained->name)
                         .text);
    client_trades(client)->is_stale = true;
}

static void on_list(Client *client, const Reply *reply) {
    TradeMirror *mirror = client_trades(client);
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
        announce(client, say(count == 1 ? TEXT_ONE_OFFER_WAITS : TEXT_OFFERS_WAIT, count).text);
    }
}

// A server says that an offer has lapsed only when someone acts on it. So the list is fetched again whenever it or its
// count comes into view, and every few seconds while it is open.
static int64_t schedule_refresh(Client *client) {
    TradeMirror *mirror = client_trades(client);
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

static int64_t fetch(Client *client) {
    if (!client_has_trainer(client)) {
        return NEVER;
    }
    TradeMirror *mirror = client_trades(client);
    int64_t deadline_ms = schedule_refresh(client);
    if (mirror->is_stale && !calls_await(&client->link.calls, METHOD_trade_list)) {
        mirror->is_stale = !calls_make(client, REQUEST(trade_list, {0}), on_list, 0);
    }
    if (client->page != STAGE_TRADES) {
        mirror->examined_id = 0;
    }
    const TradeView *trade = trades_examined(client);
    if (trade) {
        catalog_want_species(client, trade->give.species);
        catalog_want_species(client, trade->want.species);
    }
    trade_draft_fetch(client);
    return deadline_ms;
}

static void on_event(Client *client, const Event *event, Arena *arena) {
    if (event->id == EVENT_trade_update) {
        on_update(client, &event->params.trade_update);
    }
}

static void on_login(Client *client) {
    client_trades(client)->is_stale = true;
}

static void release(Client *client) {
    arena_free(&client_trades(client)->arena);
    arena_free(&client_trades(client)->draft.arena);
}

const ClientFeature trades_client_feature = {
    .state_size = sizeof(TradeMirror),
    .release = release,
    .logged_in = on_login,
    .on_event = on_event,
    .fetch = fetch,
    .add_to_versus = trades_add_to_versus,
    .add_to_profile = trades_add_to_profile,
};
