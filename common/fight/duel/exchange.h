// One strike between any two duelists, with the stance that meets it. It draws nothing and tells nothing, so forecasts
// and the computer can play it on copies.
#pragma once

#include "common/fight/duel/duelist.h"

enum { BRACED_POWER_DIVISOR = 4, PRESS_DAMAGE = 13 };

// The caller's draws.
typedef struct Dodges {
    bool of_blow;   // by the one who is struck
    bool of_answer; // by the striker, if it is pressed
} Dodges;

typedef struct Exchange {
    int cost;
    Stance stance; // that the struck one held, and has now spent
    bool is_read;  // the stance guessed the strike, and its holder was left standing to use it
    Wound wound;
    int drained;
    Wound answer; // the striker's, from a press that read it
} Exchange;

// `action` is ACTION_ATTACK, or ACTION_SPECIAL for a striker who can pay.
Exchange exchange_play(Duelist *striker, Duelist *struck, Action action, Dodges dodges);
