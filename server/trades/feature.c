// Offers of one creature for another.
#include "server/trades/trades.h"

#include <stdlib.h>

static void release(Player *player) {
    free(offers_of(player)->all);
}

static void sweep(Runtime *runtime, StoreJob *batch) {
    static const RecordQuery expired = {&Trade_record, "expires_s <= ?1", NULL};
    batch_delete(batch, &expired, (Bindings){.number = runtime->trusted_s});
}

static void account_deleted(Runtime *runtime, Player *player) {
    while (offers_of(player)->count > 0) {
        trades_end(runtime, offers_of(player)->all[0], TRADE_LAPSED);
    }
}

const Feature trades_feature = {
    .player_size = sizeof(Offers),
    .player_queries = (const RecordQuery *const[]){&trades_of_player, NULL},
    .adopt = trades_adopt,
    .release = release,
    .sweep = sweep,
    .blocked = trades_end_between,
    .account_deleted = account_deleted,
    .account_renamed = trades_rename,
    .fight_started = trades_lapse_fighting,
};
