// Keeps each account's last `op` and its reply, so that a call which is sent again changes nothing.
#pragma once

#include "server/runtime/player.h"
#include "server/runtime/runtime.h"

extern const RecordType Receipt_record;
extern const RecordQuery receipt_of_player;

// Copies the receipt into the player, without saving it.
void receipt_set(Player *player, const Receipt *receipt);

// Makes a receipt of the call, and saves it.
void receipt_keep(Runtime *runtime, Player *player, const char *op, const Method *method, Bytes reply,
                  bool is_provisional);
void receipt_save(Runtime *runtime, Player *player);

// Makes a provisional receipt final, so that a repeat never runs again. Call it once the call has had a lasting effect,
// as when a place in the queue leads to a fight.
void receipt_settle(Runtime *runtime, Player *player);
