#include "server/trades/trades.h"

#include "common/base/memory.h"
#include "common/trainer/reconcile.h"
#include "server/contacts/approaches.h"
#include "server/contacts/reach.h"
#include "server/fights/live_fight.h"
#include "server/runtime/bus.h"
#include "server/runtime/commits.h"
#include "server/runtime/connections.h"
#include "server/runtime/ids.h"
#include "server/runtime/players.h"
#include "server/trainers/records.h"
#include "server/trainers/trainers.h"
#include "server/trainers/views.h"

#include <string.h>

STORED(TradeItem)
    KEPT(owner, owner, HOLDS_LONG)
    KEPT(owner_name, owner_name, HOLDS_CHARS)
    KEPT(id, creature.id, HOLDS_LONG)
    CREATURE_FIELDS(creature.)
    SPARSE(caught_by, history.caught_by, HOLDS_CHARS)
    SPARSE(times_traded, history.times_traded, AMOUNT)
END_STORED

// The two owners are columns too, to be found by.
STORED(Trade)
    KEPT(id, id, HOLDS_LONG)
    KEPT(offerer, give.owner, HOLDS_LONG)
    KEPT(receiver, want.owner, HOLDS_LONG)
    KEPT(give, give, HOLDS_MESSAGE(TradeItem))
    KEPT(want, want, HOLDS_MESSAGE(TradeItem))
    KEPT(expires_s, expires_s, HOLDS_LONG)
END_STORED

const RecordType Trade_record = {.table = "trades", .fields = Trade_type};

// Another server may have ended the offer, and a change of names must not bring it back.
static const RecordType renamed_trade_record = {"trades", Trade_type, .is_part = true};

const RecordQuery trades_of_player = {&Trade_record, "offerer = ?1 OR receiver = ?1", "expires_s, id"};

static void append(Player *player, const Trade *trade) {
    offers_of(player)->all = memory_resize(offers_of(player)->all, (size_t)offers_of(player)->count + 1, sizeof *trade);
    offers_of(player)->all[offers_of(player)->count++] = *trade;
}

static void refresh_owner(const Runtime *runtime, TradeItem *item) {
    const Player *owner = players_find_id(runtime, item->owner);
    if (owner) {
        text_copy(item->owner_name, sizeof item->owner_name, owner->account.name);
    }
}

// One that is left out, because a species in it has gone, is swept when it expires.
void trades_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows) {
    Rows stored = player_rows(rows, &trades_of_player);
    for (int i = 0; i < stored.count; i++) {
        Trade trade = ((const Trade *)stored.items)[i];
        if (reconcile_creature(&trade.give.creature, runtime->content) &&
            reconcile_creature(&trade.want.creature, runtime->content)) {
            refresh_owner(runtime, &trade.give); // who may have been renamed since the row was read
            refresh_owner(runtime, &trade.want);
            append(player, &trade);
        }
    }
}

static int index_of(const Player *player, TradeId id) {
    int index = offers_of(player)->count - 1;
    while (index >= 0 && offers_of(player)->all[index].id != id) {
        index--;
    }
    return index;
}

const Trade *trades_find(const Player *player, TradeId id) {
    int index = index_of(player, id);
    return index >= 0 ? &offers_of(player)->all[index] : NULL;
}

static bool may_stand(const Runtime *runtime, const Trade *trade, const TradeItem *item) {
    const Player *owner = players_find_id(runtime, item->owner);
    return !owner || (trades_find(owner, trade->id) && trade_item_is_unchanged(item, collection_of(owner)));
}

bool trade_is_live(const Runtime *runtime, const Trade *trade) {
    return trade->expires_s > runtime->trusted_s && may_stand(runtime, trade, &trade->give) &&
           may_stand(runtime, trade, &trade->want);
}

static CreatureView view_item(const Runtime *runtime, const Player *viewer, const TradeItem *item) {
    CreatureView view = view_creature(runtime->content, &item->creature, &item->history);
    if (!reach_carries_words(runtime, item->owner, viewer)) {
        view.name = content_species(runtime->content, view.species)->name;
    }
    return view;
}

TradeView view_trade(const Runtime *runtime, const Player *viewer, const Trade *trade, TradeState state) {
    return (TradeView){.id = trade->id,
                       .state = state,
                       .from = trade->give.owner_name,
                       .to = trade->want.owner_name,
                       .give = view_item(runtime, viewer, &trade->give),
                       .want = view_item(runtime, viewer, &trade->want),
                       .expires_s = trade->expires_s};
}

static void copy_trade(StoreJob *batch, const void *holder, int64_t id) {
    const Trade *trade = trades_find(holder, id);
    if (trade) {
        batch_put(batch, RECORD_OF(Trade, trade));
    } else {
        batch_remove(batch, &Trade_record, id);
    }
}

static void note(Runtime *runtime, Player *player, const Trade *trade, TradeState state) {
    commits_mark_player(runtime, player, copy_trade, trade->id);
    connection_send(runtime, player->connection,
                    &(Event){EVENT_trade_update, {.trade_update = view_trade(runtime, player, trade, state)}});
}

static TradeItem item_of(const Player *owner, CreatureId id) {
    TradeItem item = {.owner = owner->account.id,
                      .creature = *collection_find(collection_of(owner), id),
                      .history = *collection_history(collection_of(owner), id)};
    text_copy(item.owner_name, sizeof item.owner_name, owner->account.name);
    return item;
}

TradeId trades_open(Runtime *runtime, Player *from, CreatureId give, Player *to, CreatureId want) {
    Trade trade = {ids_next(runtime, ID_OTHER), item_of(from, give), item_of(to, want),
                   runtime->now.wall_s + (int64_t)runtime->settings.trade_days * DAY_S};
    append(from, &trade);
    append(to, &trade);
    note(runtime, from, &trade, TRADE_OPEN);
    note(runtime, to, &trade, TRADE_OPEN);
    return trade.id;
}

typedef struct TradeEnding {
    PlayerId player;
    TradeId id;
    TradeState state;
} TradeEnding;

STORED(TradeEnding)
    KEPT(player, player, HOLDS_LONG)
    KEPT(id, id, HOLDS_LONG)
    KEPT(state, state, HOLDS_WORD(trade_state_words))
END_STORED

static void end_own_copy(Runtime *runtime, const void *value, ServerId from) {
    const TradeEnding *ending = value;
    Player *player = players_find_id(runtime, ending->player);
    int index = player ? index_of(player, ending->id) : -1;
    if (index >= 0) {
        Trade trade = offers_of(player)->all[index];
        memmove(&offers_of(player)->all[index], &offers_of(player)->all[index + 1],
                (size_t)(--offers_of(player)->count - index) * sizeof trade);
        note(runtime, player, &trade, ending->state);
    }
}

const Topic TradeEnding_topic = {"trade", TradeEnding_type, end_own_copy};

// If another server never hears of it, the copy there is only shown: it cannot be accepted without this one.
static void end_for(Runtime *runtime, PlayerId id, const Trade *trade, TradeState state) {
    TradeEnding ending = {id, trade->id, state};
    if (players_find_id(runtime, id)) {
        end_own_copy(runtime, &ending, 0);
    } else {
        bus_send(runtime, EVERY_SERVER, NOTE_OF(TradeEnding, &ending));
    }
}

void trades_end(Runtime *runtime, Trade trade, TradeState state) {
    if (state == TRADE_ACCEPTED) {
        approach_note_welcome(runtime, APPROACH_TRADE, trade.give.owner, trade.want.owner);
    } else if (state == TRADE_DECLINED) {
        approach_note_rebuff(runtime, APPROACH_TRADE, trade.give.owner, trade.want.owner);
    }
    end_for(runtime, trade.give.owner, &trade, state);
    end_for(runtime, trade.want.owner, &trade, state);
}

static void receive(Runtime *runtime, Player *player, CreatureId leaving, TradeItem *arriving) {
    if (!reach_carries_words(runtime, arriving->owner, player)) {
        arriving->creature.nickname[0] = '\0';
    }
    trainer_swap(trainer_of(player), collection_of(player), runtime->content, leaving, arriving);
    trainers_save_creature(runtime, player, leaving);
    trainers_save_creature(runtime, player, arriving->creature.id);
    trainers_save(runtime, player);
    trainers_send(runtime, player);
}

void trades_swap(Runtime *runtime, Trade trade) {
    Player *from = players_find_id(runtime, trade.give.owner);
    Player *to = players_find_id(runtime, trade.want.owner);
    TradeItem given = trade_item_for_new_owner(&trade.give, collection_of(from));
    TradeItem wanted = trade_item_for_new_owner(&trade.want, collection_of(to));
    receive(runtime, from, given.creature.id, &wanted);
    receive(runtime, to, wanted.creature.id, &given);
    trades_end(runtime, trade, TRADE_ACCEPTED);
}

void trades_prune(Runtime *runtime, Player *player) {
    for (int i = offers_of(player)->count - 1; i >= 0; i--) {
        if (!trade_is_live(runtime, &offers_of(player)->all[i])) {
            trades_end(runtime, offers_of(player)->all[i], TRADE_LAPSED);
        }
    }
}

void trades_end_between(Runtime *runtime, Player *player, PlayerId other) {
    for (int i = offers_of(player)->count - 1; i >= 0; i--) {
        const Trade *trade = &offers_of(player)->all[i];
        if (trade->give.owner == other || trade->want.owner == other) {
            trades_end(runtime, *trade, trade->give.owner == other ? TRADE_DECLINED : TRADE_WITHDRAWN);
        }
    }
}

void trades_lapse_fighting(Runtime *runtime, Player *player) {
    for (int i = offers_of(player)->count - 1; i >= 0; i--) {
        const Trade *trade = &offers_of(player)->all[i];
        const TradeItem *own = trade->give.owner == player->account.id ? &trade->give : &trade->want;
        if (player_is_fighting_with(player, own->creature.id)) {
            trades_end(runtime, *trade, TRADE_LAPSED);
        }
    }
}

static void rename_in_item(TradeItem *item, const NameChanged *change) {
    if (item->owner == change->player) {
        text_copy(item->owner_name, sizeof item->owner_name, change->name);
    }
    if (text_equal(item->history.caught_by, change->old_name)) {
        text_copy(item->history.caught_by, sizeof item->history.caught_by, change->name);
    }
}

void trades_note_name(Runtime *runtime, const NameChanged *change) {
    for (Player *player = players_first(runtime); player; player = players_next(player)) {
        for (int i = 0; i < offers_of(player)->count; i++) {
            rename_in_item(&offers_of(player)->all[i].give, change);
            rename_in_item(&offers_of(player)->all[i].want, change);
        }
    }
}

void trades_forget(Runtime *runtime, Player *deleted) {
    while (offers_of(deleted)->count > 0) {
        trades_end(runtime, offers_of(deleted)->all[0], TRADE_LAPSED);
    }
}

static void copy_renamed_trade(StoreJob *batch, const void *holder, int64_t id) {
    const Trade *trade = trades_find(holder, id);
    if (trade) {
        batch_put(batch, (Record){&renamed_trade_record, trade});
    }
}

void trades_rename(Runtime *runtime, Player *renamed, const char *old_name) {
    for (int i = 0; i < offers_of(renamed)->count; i++) {
        commits_mark_player(runtime, renamed, copy_renamed_trade, offers_of(renamed)->all[i].id);
    }
}
