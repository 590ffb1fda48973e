#include "server/runtime/receipts.h"

#include "common/base/memory.h"
#include "server/runtime/commits.h"
#include "server/store/fields.h"

#include <stdlib.h>

STORED(Receipt)
    KEPT(id, id, HOLDS_LONG)
    KEPT(op, op, HOLDS_CHARS)
    KEPT(method, method, HOLDS_CHARS)
    KEPT(reply, reply, HOLDS_BLOB)
    KEPT(is_provisional, is_provisional, HOLDS_BOOL)
END_STORED

static void keep_reply(Arena *arena, void *record) {
    Receipt *receipt = record;
    receipt->reply = arena_bytes(arena, receipt->reply);
}

const RecordType Receipt_record = {"receipts", Receipt_type, OWNED_BY(Receipt, id), .keep = keep_reply};
const RecordQuery receipt_of_player = {&Receipt_record, "id = ?1", NULL};

typedef struct Settlement {
    PlayerId id;
    bool is_provisional;
} Settlement;

STORED(Settlement)
    KEPT(id, id, HOLDS_LONG)
    KEPT(is_provisional, is_provisional, HOLDS_BOOL)
END_STORED

static const RecordType Settlement_record = {"receipts", Settlement_type, .is_part = true};

void receipt_set(Player *player, const Receipt *receipt) {
    free((uint8_t *)player->receipt.reply.data);
    player->receipt = *receipt;
    player->receipt.reply.data = memory_copy(receipt->reply.data, (int)receipt->reply.length, 1);
}

static void copy_receipt(StoreJob *batch, const void *holder, int64_t id) {
    batch_put(batch, RECORD_OF(Receipt, &((const Player *)holder)->receipt));
}

void receipt_save(Runtime *runtime, Player *player) {
    commits_mark_player(runtime, player, copy_receipt, 0);
}

void receipt_keep(Runtime *runtime, Player *player, const char *op, const Method *method, Bytes reply,
                  bool is_provisional) {
    Receipt receipt = {.id = player->account.id, .reply = reply, .is_provisional = is_provisional};
    text_copy(receipt.op, sizeof receipt.op, op);
    text_copy(receipt.method, sizeof receipt.method, method->name);
    receipt_set(player, &receipt);
    receipt_save(runtime, player);
}

static void copy_settlement(StoreJob *batch, const void *holder, int64_t id) {
    const Receipt *receipt = &((const Player *)holder)->receipt;
    Settlement settlement = {receipt->id, receipt->is_provisional};
    batch_put(batch, RECORD_OF(Settlement, &settlement));
}

void receipt_settle(Runtime *runtime, Player *player) {
    if (player->receipt.is_provisional) {
        player->receipt.is_provisional = false;
        commits_mark_player(runtime, player, copy_settlement, 0);
    }
}
