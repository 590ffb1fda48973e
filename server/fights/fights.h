// Runs fights of every kind for the players seated in them: stores each step, applies what it leaves behind, and tells
// each side what it may know.
#pragma once

#include "server/fights/live_fight.h"

// Begins a mustered fight. Its players are in memory, and in no unfinished fight.
void fights_start(Runtime *runtime, const Fight *mustered);

// Meets a wild creature of that species and level.
void fights_start_wild(Runtime *runtime, Player *player, const Species *species, int level);

// A refusal changes nothing.
Refusal fights_choose(Runtime *runtime, Player *player, Choice choice);

// Each ends an unfinished fight between players: with a loss for one side, or with no result.
void fights_rule_out(Runtime *runtime, LiveFight *live, Side loser, Ending ending);
void fights_call_off(Runtime *runtime, LiveFight *live);

// `happenings` may be NULL.
void fights_send_view(Runtime *runtime, const Player *player, const Happenings *happenings);

// The unfinished fights of connected players.
int fights_count_live(const Runtime *runtime);
