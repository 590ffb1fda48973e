// Open trade offers. Each is one stored record, with a copy in each of its two players while they are in memory. An
// offer changes only its names; it can be accepted only with both players in memory, and both copies there.
#pragma once

#include "common/trainer/trade.h"
#include "server/features.h"
#include "server/runtime/loading.h"
#include "server/runtime/name_changes.h"

extern const RecordType Trade_record;
extern const RecordQuery trades_of_player;

typedef struct Offers {
    Trade *all; // owned; to and from the player
    int count;
} Offers;

#define offers_of(player) PLAYER_PART(player, Offers, FEATURE_trades)

void trades_adopt(const Runtime *runtime, Player *player, const PlayerRows *rows);

// The player's copy, or NULL. It lasts until their offers next change.
const Trade *trades_find(const Player *player, TradeId id);

// False once it has expired, or a creature has changed, as far as the players in memory can tell.
bool trade_is_live(const Runtime *runtime, const Trade *trade);

// For one of its two players. It borrows from the trade.
TradeView view_trade(const Runtime *runtime, const Player *viewer, const Trade *trade, TradeState state);

// Each tells both players. Opening and swapping need both in memory; a swap is of a live offer, and is one commit.
TradeId trades_open(Runtime *runtime, Player *from, CreatureId give, Player *to, CreatureId want);
void trades_swap(Runtime *runtime, Trade trade);
void trades_end(Runtime *runtime, Trade trade, TradeState state);

// Ends those of the player's offers that are no longer live.
void trades_prune(Runtime *runtime, Player *player);

// Declines the player's offers from the other, and withdraws those made to them.
void trades_end_between(Runtime *runtime, Player *player, PlayerId other);

// Call as the player's fight begins. Ends the offers that name a creature in it.
void trades_lapse_fighting(Runtime *runtime, Player *player);

void trades_rename(Runtime *runtime, Player *renamed, const char *old_name);
void trades_forget(Runtime *runtime, Player *deleted);
void trades_note_name(Runtime *runtime, const NameChanged *change);

extern const Topic TradeEnding_topic;
