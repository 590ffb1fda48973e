// Fits an encounter's monsters to several trainers, and the trainers to each other.
#pragma once

#include "common/fight/duel/duel_state.h"

enum { VETERAN_PERCENT = 125 }; // of the weakest trainer's strength: the most that anyone strikes with

// For a duel whose first party has all its trainers, and whose second is empty. A ward is as in ward.h, but is measured
// by the rule of teamwork.h.
void muster_monsters(Duel *duel, const MonsterGroup *monsters, bool is_warded);
