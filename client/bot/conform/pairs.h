// The moves that checks with two players share.
#pragma once

#include "client/bot/conform/players.h"

typedef struct Pair {
    Probe *ana;
    Probe *bo;
} Pair;

// Both are in no fight, and have heard nothing.
Pair pair_up(Exam *exam);

// Ana challenges Bo on these terms, whose `to` is filled in, and he accepts. Each has taken their first battle.update.
Pair pair_begin(Exam *exam, ChallengeOffer terms);

// The next battle.update.
const FightView *player_await_update(Probe *player);

// The oldest line that has come from that speaker so far, or NULL.
const ChatLine *player_take_line_from(Probe *listener, const char *speaker);
