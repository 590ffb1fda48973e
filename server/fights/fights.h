// Runs fights of every kind for the players seated in them: stores each step, applies what it leaves behind, and tells
// each seat what it may know.
#pragma once

#include "server/fights/live_fight.h"

// Begins a fight that has been set up (see fight_setup.h). Its players are in memory, and in no unfinished fight.
void fights_start(Runtime *runtime, const Fight *fight);

// Plays one that has no player to its end, a step at a time so that it has a replay. It is not stored, and its origin
// is not told.
void fights_play_unattended(Runtime *runtime, Fight *fight);

// Each meets a wild creature: this very one, or a new one of that species and level.
void fights_meet(Runtime *runtime, Player *player, const Creature *wild);
void fights_start_wild(Runtime *runtime, Player *player, const Species *species, int level);

// A refusal changes nothing. A choice takes the seat back from the computer, and a forfeit is fights_withdraw where it
// can be.
Refusal fights_choose(Runtime *runtime, Player *player, Choice choice);

// Takes a player out of an unfinished fight with nothing earned, and the computer plays on in their seat. It does
// nothing, and gives false, unless their team has another player.
bool fights_withdraw(Runtime *runtime, Player *player);

// The computer chooses for those seats' players, until they return or choose (see teammates.h).
void fights_cover(Runtime *runtime, LiveFight *live, const bool seats[static SEATS_MAX]);

// For a player in an unfinished fight who has just logged in.
void fights_welcome_back(Runtime *runtime, Player *player);

// Each ends an unfinished fight between players: with a loss for one seat's team, or with no result.
void fights_force_forfeit(Runtime *runtime, LiveFight *live, SeatId loser, Ending ending);
void fights_call_off(Runtime *runtime, LiveFight *live);

// The player's own view of their fight, in the scratch arena. `happenings` may be NULL.
FightView fights_view(Runtime *runtime, const Player *player, const Happenings *happenings);
void fights_send_view(Runtime *runtime, const Player *player, const Happenings *happenings);

// The unfinished fights of connected players.
int fights_count_live(const Runtime *runtime);
