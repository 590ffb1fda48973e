// Open trade offers. Each is one stored record, with a copy in each of its two players while they are in memory. An
// offer never changes, only ends; it can be accepted only with both players in memory, and both copies there.
#pragma once

#include "server/core/players.h"

void trades_adopt(const Server *server, Player *player, const StoredPlayer *stored);

// The player's copy, or NULL. It lasts until their offers next change.
const Trade *trades_find(const Player *player, TradeId id);

// False once it has expired, or a creature has changed, as far as the players in memory can tell.
bool trade_is_live(const Server *server, const Trade *trade);
TradeView view_trade(const Server *server, const Trade *trade, TradeState state);

// Each tells both players. Opening and swapping need both in memory; a swap is of a live offer, and is one commit.
TradeId trades_open(Server *server, Player *from, CreatureId give, Player *to, CreatureId want);
void trades_swap(Server *server, Trade trade);
void trades_end(Server *server, Trade trade, TradeState state);

// Ends those of the player's offers that are no longer live.
void trades_prune(Server *server, Player *player);

// Declines the player's offers from the other, and withdraws those made to them.
void trades_end_between(Server *server, Player *player, PlayerId other);

// Call as the player's fight begins. Ends the offers that name a creature in it.
void trades_lapse_fighting(Server *server, Player *player);
