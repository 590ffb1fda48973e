// A random player's dealings with others: trades, the ladder, challenges, watching and chat. Unlike player.h it makes
// calls directly, and picks their targets from the ledger, so many arrive too late or cross with someone else's.
#pragma once

#include "tests/sim/rig/rig.h"

// Each makes at most one call, and none while the last is unanswered.
void dealer_trade(Rig *rig, Device *device);
void dealer_mingle(Rig *rig, Device *device);
void dealer_keep_company(Rig *rig, Device *device);
void dealer_watch(Rig *rig, Device *device);

// Everyone who is free joins one of the ladders.
void dealers_queue(Rig *rig);

// Plays on in any fight, and soon gives it up.
void dealer_fight(Rig *rig, Device *device);

// Buys, puts on or takes off some finery, or wears a title, whether or not the player may.
void dealer_dress(Rig *rig, Device *device);
