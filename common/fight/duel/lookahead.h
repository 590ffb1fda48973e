// How the computer plays a trainer who has friends. It tries each choice, plays the fight on by the rule of teamwork.h
// and without a dodge, and keeps the one that ends best. It draws nothing.
#pragma once

#include "common/fight/duel/duel_state.h"

enum { LOOKAHEAD_ROUNDS = 30 }; // so that no fight that a host can write makes it slow

// Gives the order of a trainer who is awaited. Returns how many choices it played out.
int lookahead_give_order(Duel *duel, int trainer);
