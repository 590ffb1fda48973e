// Private to expedition/: the small changes to a run that its rules are written in. Each adds its own tidings.
#pragma once

#include "common/expedition/expedition.h"

void run_add_score(Expedition *run, const Content *content, int points);
void run_add_coins(Expedition *run, int coins);

// Creatures grow as soon as their level allows.
void run_add_levels(Expedition *run, const Content *content, int levels);
void run_raise_creature(Expedition *run, const Content *content, Creature *creature, int levels);

// As a Deal's `hp_percent` does.
void run_change_hp(Expedition *run, const Content *content, int percent);
void creature_change_hp(Creature *creature, const Content *content, int percent);

// The creature joins the party, and the stage is then behind the run; or else the run must make room.
void run_welcome(Expedition *run, const Content *content, const Creature *creature);

void run_set_outcome(Expedition *run, VisitOutcome outcome);

// Puts the stage behind the run, which scores, and gives the party a level.
void run_leave_stop(Expedition *run, const Content *content);
