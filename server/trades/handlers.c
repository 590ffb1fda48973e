#include "server/runtime/handlers.h"
#include "server/contacts/approaches.h"
#include "server/contacts/contacts.h"
#include "server/fights/live_fight.h"
#include "server/runtime/needs.h"
#include "server/trades/trades.h"
#include "server/trainers/lookup.h"
#include "server/trainers/trainers.h"

// The live offers that the player has made, or has been made.
static int count_offers(const Runtime *runtime, const Player *player, bool are_sent) {
    int count = 0;
    for (int i = 0; i < offers_of(player)->count; i++) {
        const Trade *trade = &offers_of(player)->all[i];
        count += (trade->give.owner == player->account.id) == are_sent && trade_is_live(runtime, trade);
    }
    return count;
}

static bool is_offered_already(const Call *call, const TradeOffer *offer) {
    bool is_found = false;
    for (int i = 0; i < offers_of(call->player)->count; i++) {
        const Trade *trade = &offers_of(call->player)->all[i];
        is_found |= trade->give.creature.id == offer->give && trade->want.creature.id == offer->want &&
                    trade_is_live(call->runtime, trade);
    }
    return is_found;
}

void handle_trade_offer(Call *call, const TradeOffer *params, TradeRef *result) {
    Runtime *runtime = call->runtime;
    Player *from = call->player;
    Player *to = trainers_load(call, "to", params->to);
    if (!to || !contacts_check_other(call, to, "trade with")) {
        return;
    }
    if (!collection_find(collection_of(from), params->give)) {
        call_refuse(call, ERROR_NOT_FOUND, "You have no such creature.");
    } else if (!collection_find(collection_of(to), params->want)) {
        call_refuse(call, ERROR_NOT_FOUND, "%s has no such creature.", to->account.name);
    } else if (is_offered_already(call, params)) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have made that offer already.");
    } else if (count_offers(runtime, from, true) >= TRADES_SENT_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "You have %d offers open. Withdraw one first.", TRADES_SENT_MAX);
    } else if (count_offers(runtime, to, false) >= TRADES_RECEIVED_MAX) {
        call_refuse(call, ERROR_NOT_ALLOWED, "%s has too many offers waiting.", to->account.name);
    } else if (approach_check(call, APPROACH_TRADE, to)) {
        trades_prune(runtime, from);
        trades_prune(runtime, to);
        result->id = trades_open(runtime, from, params->give, to, params->want);
    }
}

void handle_trade_list(Call *call, const Empty *params, Trades *result) {
    enum { MOST = TRADES_SENT_MAX + TRADES_RECEIVED_MAX };
    TradeView *views = ARENA_ARRAY(&call->runtime->scratch, TradeView, MOST);
    result->trades = views;
    for (int i = 0; i < offers_of(call->player)->count && result->trades_count < MOST; i++) {
        if (trade_is_live(call->runtime, &offers_of(call->player)->all[i])) {
            views[result->trades_count++] =
                view_trade(call->runtime, call->player, &offers_of(call->player)->all[i], TRADE_OPEN);
        }
    }
}

// An open offer that the caller made, or was made. NULL after a refusal.
static const Trade *find_offer(Call *call, TradeId id, bool is_sent) {
    const Trade *trade = trades_find(call->player, id);
    if (!trade || trade->expires_s <= call->runtime->trusted_s) {
        call_refuse(call, ERROR_NOT_FOUND,
                    "That offer is not open: it was taken up, turned down or withdrawn, or it expired or lapsed.");
    } else if ((trade->give.owner == call->player->account.id) != is_sent) {
        call_refuse(call, ERROR_NOT_ALLOWED,
                    is_sent ? "That offer is not yours to withdraw." : "That is your own offer.");
    }
    return call->is_refused ? NULL : trade;
}

static bool is_in_battle(Call *call, const Player *owner, const TradeItem *item) {
    if (player_is_fighting_with(owner, item->creature.id)) {
        call_refuse(call, ERROR_IN_FIGHT, "%s's creature is in a battle, so nothing was traded.", item->owner_name);
    }
    return call->is_refused;
}

void handle_trade_accept(Call *call, const TradeRef *params, Empty *result) {
    const Trade *trade = find_offer(call, params->id, false);
    Player *offerer = NULL;
    if (!trade || !need_player(call, &(Lookup){.kind = LOOKUP_ID, .number = trade->give.owner}, &offerer)) {
        return;
    }
    if (!(offerer && trade_is_live(call->runtime, trade))) {
        call_refuse(call, ERROR_STALE_OFFER, "One of the two has since changed hands or grown, so nothing was traded.");
        trades_end(call->runtime, *trade, TRADE_LAPSED);
    } else if (!is_in_battle(call, offerer, &trade->give) && !is_in_battle(call, call->player, &trade->want)) {
        trades_swap(call->runtime, *trade);
    }
}

void handle_trade_decline(Call *call, const TradeRef *params, Empty *result) {
    const Trade *trade = find_offer(call, params->id, false);
    if (trade) {
        trades_end(call->runtime, *trade, TRADE_DECLINED);
    }
}

void handle_trade_withdraw(Call *call, const TradeRef *params, Empty *result) {
    const Trade *trade = find_offer(call, params->id, true);
    if (trade) {
        trades_end(call->runtime, *trade, TRADE_WITHDRAWN);
    }
}
