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

// Call when what a provisional receipt's call asked for has come about, so that it must never run again.
void receipt_settle(Runtime *runtime, Player *player);
