// The trade offers that are open to and from the player. Offers are named by id, because the list may change between
// looking and answering.
#pragma once

#include "client/model/trades/draft.h"

typedef struct TradeMirror {
    Trades list;
    Arena arena;
    bool has_list;
    bool is_stale;
    bool was_on_map;
    int64_t due_ms;      // for fetching the list again, while it is open
    int64_t examined_id; // the offer that is shown in full, or 0
    TradeDraft draft;
} TradeMirror;

static inline TradeMirror *client_trades(const Client *client) {
    return client->states[CLIENT_FEATURE_trades];
}

// An offer from the player's side.
typedef struct Swap {
    const char *partner;
    const CreatureView *given;
    const CreatureView *gained;
} Swap;

typedef enum TradeAnswer { ANSWER_ACCEPT, ANSWER_DECLINE, ANSWER_WITHDRAW } TradeAnswer;

bool trade_is_received(const Client *client, const TradeView *trade);
Swap trade_swap(const Client *client, const TradeView *trade);
int trades_received_count(const Client *client);

// NULL when none is, or it has ended.
const TradeView *trades_examined(const Client *client);
void trades_examine(Client *client, int64_t id);
void trades_answer(Client *client, int64_t id, TradeAnswer answer);
