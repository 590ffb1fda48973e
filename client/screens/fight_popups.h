// The second step of a fight's choices: which item, creature or lantern, and whether the player is sure.
#pragma once

#include "client/screens/app.h"

// Makes the choice, or asks what it needs to know first.
void fight_popups_choose(App *app, FightOption option);
void fight_popups_forfeit(App *app, int unused);
void fight_popups_quit(App *app, int unused);
