// The menus of the player's own fight: the actions, which item, creature, lantern or target, and whether they are sure.
#pragma once

#include "client/model/menu.h"

// Each row's value is its Action. Rows keep their places from turn to turn, so that a key always means the same.
// After a faint it is instead the party, and then the way out of the fight.
void fight_menu(const Client *client, const MenuRow *subject, Menu *menu);

void forfeit_menu(const Client *client, const MenuRow *subject, Menu *menu);

// For quitting the game during a timed fight.
void fight_quit_menu(const Client *client, const MenuRow *subject, Menu *menu);
