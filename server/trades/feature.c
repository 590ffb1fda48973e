// Offers of one creature for another.
#include "server/trades/trades.h"

#include <stdlib.h>

static void release(Player *player) {
    free(offers_of(player)->all);
}

static void sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery expired = {&Trade_record, SOME_OF("trades", "expires_s <= ?1"), NULL};
    batch_sweep(batch, &expired, (Bindings){.number = runtime->trusted_s});
}

const Feature trades_feature = {
    .player_size = sizeof(Offers),
    .player_queries = (const RecordQuery *const[]){&trades_of_player, NULL},
    .topics = (const Topic *const[]){&TradeEnding_topic, NULL},
    .adopt = trades_adopt,
    .release = release,
    .sweep = sweep,
    .blocked = trades_end_between,
    .account_deleted = trades_forget,
    .account_renamed = trades_rename,
    .name_changed = trades_note_name,
    .fight_started = trades_lapse_fighting,
};
