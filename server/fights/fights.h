// Runs fights of every kind for the players seated in them: stores each step, applies what it leaves behind, and tells
// each seat what it may know.
#pragma once

#include "server/fights/live_fight.h"

// Begins a fight that has been set up (see fight_setup.h). Its players are in memory, and in no unfinished fight.
void fights_start(Runtime *runtime, const Fight *fight);

// Meets a wild creature of that species and level.
void fights_start_wild(Runtime *runtime, Player *player, const Species *species, int level);

// A refusal changes nothing.
Refusal fights_choose(Runtime *runtime, Player *player, Choice choice);

// Each ends an unfinished fight between players: with a loss for one seat's team, or with no result.
void fights_force_forfeit(Runtime *runtime, LiveFight *live, SeatId loser, Ending ending);
void fights_call_off(Runtime *runtime, LiveFight *live);

// The player's own view of their fight, in the scratch arena. `happenings` may be NULL.
FightView fights_view(Runtime *runtime, const Player *player, const Happenings *happenings);
void fights_send_view(Runtime *runtime, const Player *player, const Happenings *happenings);

// The unfinished fights of connected players.
int fights_count_live(const Runtime *runtime);
