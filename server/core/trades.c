#include "server/core/trades.h"

#include "common/base/memory.h"
#include "common/trainer/mending.h"
#include "server/core/state.h"
#include "server/core/views.h"

#include <string.h>

static void append(Player *player, const Trade *trade) {
    player->trades = memory_resize(player->trades, (size_t)player->trade_count + 1, sizeof *trade);
    player->trades[player->trade_count++] = *trade;
}

// One that is left out, because a species in it has gone, is swept when it expires.
void trades_adopt(const Server *server, Player *player, const StoredPlayer *stored) {
    for (int i = 0; i < stored->trade_count; i++) {
        Trade trade = stored->trades[i];
        if (mend_creature(&trade.give.creature, server->content) &&
            mend_creature(&trade.want.creature, server->content)) {
            append(player, &trade);
        }
    }
}

static int index_of(const Player *player, TradeId id) {
    int index = player->trade_count - 1;
    while (index >= 0 && player->trades[index].id != id) {
        index--;
    }
    return index;
}

const Trade *trades_find(const Player *player, TradeId id) {
    int index = index_of(player, id);
    return index >= 0 ? &player->trades[index] : NULL;
}

static bool may_stand(const Server *server, const Trade *trade, const Lot *lot) {
    const Player *owner = players_find_id(server, lot->owner);
    return !owner || (trades_find(owner, trade->id) && lot_is_unchanged(lot, &owner->collection));
}

bool trade_is_live(const Server *server, const Trade *trade) {
    return trade->expires_s > server->time.now_s && may_stand(server, trade, &trade->give) &&
           may_stand(server, trade, &trade->want);
}

TradeView view_trade(const Server *server, const Trade *trade, TradeState state) {
    return (TradeView){.id = trade->id,
                       .state = state,
                       .from = trade->give.owner_name,
                       .to = trade->want.owner_name,
                       .give = view_creature(server, &trade->give.creature, &trade->give.origin),
                       .want = view_creature(server, &trade->want.creature, &trade->want.origin),
                       .expires_s = trade->expires_s};
}

static void note(Server *server, Player *player, const Trade *trade, TradeState state) {
    save_trade(server, player, trade->id);
    connection_send(server, player->connection,
                    &(Event){EVENT_trade_update, {.trade_update = view_trade(server, trade, state)}});
}

static Lot lot_of(const Player *owner, CreatureId id) {
    Lot lot = {.owner = owner->account.id,
               .creature = *collection_find(&owner->collection, id),
               .origin = *collection_origin(&owner->collection, id)};
    text_copy(lot.owner_name, sizeof lot.owner_name, owner->account.name);
    return lot;
}

TradeId trades_open(Server *server, Player *from, CreatureId give, Player *to, CreatureId want) {
    Trade trade = {++server->tally.last_serial, lot_of(from, give), lot_of(to, want),
                   server->now.wall_s + (int64_t)server->settings.trade_days * DAY_S};
    save_tally(server);
    append(from, &trade);
    append(to, &trade);
    note(server, from, &trade, TRADE_OPEN);
    note(server, to, &trade, TRADE_OPEN);
    return trade.id;
}

static void end_for(Server *server, PlayerId id, const Trade *trade, TradeState state) {
    Player *player = players_find_id(server, id);
    int index = player ? index_of(player, trade->id) : -1;
    if (index >= 0) {
        memmove(&player->trades[index], &player->trades[index + 1],
                (size_t)(--player->trade_count - index) * sizeof *trade);
        note(server, player, trade, state);
    }
}

void trades_end(Server *server, Trade trade, TradeState state) {
    end_for(server, trade.give.owner, &trade, state);
    end_for(server, trade.want.owner, &trade, state);
}

static void receive(Server *server, Player *player, CreatureId leaving, const Lot *arriving) {
    trainer_swap(&player->trainer, &player->collection, server->content, leaving, arriving);
    save_creature(server, player, leaving);
    save_creature(server, player, arriving->creature.id);
    save_trainer(server, player);
    send_trainer(server, player);
}

void trades_swap(Server *server, Trade trade) {
    Player *from = players_find_id(server, trade.give.owner);
    Player *to = players_find_id(server, trade.want.owner);
    Lot given = lot_handed_on(&trade.give, &from->collection);
    Lot wanted = lot_handed_on(&trade.want, &to->collection);
    receive(server, from, given.creature.id, &wanted);
    receive(server, to, wanted.creature.id, &given);
    trades_end(server, trade, TRADE_ACCEPTED);
}

void trades_prune(Server *server, Player *player) {
    for (int i = player->trade_count - 1; i >= 0; i--) {
        if (!trade_is_live(server, &player->trades[i])) {
            trades_end(server, player->trades[i], TRADE_LAPSED);
        }
    }
}

void trades_end_between(Server *server, Player *player, PlayerId other) {
    for (int i = player->trade_count - 1; i >= 0; i--) {
        const Trade *trade = &player->trades[i];
        if (trade->give.owner == other || trade->want.owner == other) {
            trades_end(server, *trade, trade->give.owner == other ? TRADE_DECLINED : TRADE_WITHDRAWN);
        }
    }
}

void trades_lapse_fighting(Server *server, Player *player) {
    for (int i = player->trade_count - 1; i >= 0; i--) {
        const Trade *trade = &player->trades[i];
        const Lot *own = trade->give.owner == player->account.id ? &trade->give : &trade->want;
        if (lot_is_fighting(own, &player->fight->fight, player_side(player))) {
            trades_end(server, *trade, TRADE_LAPSED);
        }
    }
}
