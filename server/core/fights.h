// Runs fights of every kind for the players seated in them: stores each step, applies what it leaves behind, and tells
// each side what it may know.
#pragma once

#include "common/trainer/muster.h"
#include "server/core/players.h"

Entrant fights_entrant(const Player *player);

// Begins a mustered fight. Its players are in memory, and in no unfinished fight.
void fights_start(Server *server, const Fight *mustered);

// An ended fight is kept for battle.get until the last of its players leaves it, as beginning another does.
void fights_leave_ended(Server *server, Player *player);

// Meets a wild creature of that species and level.
void fights_start_wild(Server *server, Player *player, const Species *species, int level);

// A refusal changes nothing.
Refusal fights_choose(Server *server, Player *player, Choice choice);

// Each ends an unfinished fight between players: with a loss for one side, or with no result.
void fights_rule_out(Server *server, LiveFight *live, Side loser, Ending ending);
void fights_call_off(Server *server, LiveFight *live);

// `happenings` may be NULL.
void fights_send_view(Server *server, const Player *player, const Happenings *happenings);
