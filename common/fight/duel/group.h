// A hollow together: two to four trainers, who are the members of a Duel's first party, against its monsters. Each
// gives an order, and then the round is played by the turns of any other fight in person. A trainer is named by its
// slot. Wherever this takes `happenings`, NULL tells nothing.
#pragma once

#include "common/fight/duel/duel_state.h"

// Empty for a trainer who has fallen or has given an order. Strikes come first, and the first target first.
Choices group_choices(const Duel *duel, int trainer);

// Takes an order, or a forfeit for them all. A help whose target's slot is negative is for the first who has fallen.
// `auto` is only checked, since who plays a trainer is the caller's affair. A refusal changes nothing.
Refusal group_choose(Duel *duel, int trainer, Choice choice);

// The trainer is awaited again, if they stand.
void group_withdraw_order(Duel *duel, int trainer);

bool group_awaits(const Duel *duel, int trainer);

// The order that a trainer has given.
Choice group_chosen(const Duel *duel, int trainer);

// Carries out the orders, and then the monsters strike. A trainer without an order does nothing.
void group_play_round(Duel *duel, Happenings *happenings);

// Plays the round if nobody is awaited, or a forfeit. False if it must wait, or the fight is over.
bool group_step(Duel *duel, Happenings *happenings);
