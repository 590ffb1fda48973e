// The way into everything that is done with other players. A feature can add to it with the hook `add_to_versus`.
#pragma once

#include "client/model/menu.h"

void versus_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Whom to challenge: a player on this map, the rival, or anyone by name.
void opponents_menu(const Client *client, const MenuRow *subject, Menu *menu);
