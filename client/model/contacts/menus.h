// Finding a player, and all that can be done about one. A feature can add to that with the hook `add_to_profile`.
#pragma once

#include "client/model/menu.h"

void find_player_menu(const Client *client, const MenuRow *subject, Menu *menu);

// It is empty until the open profile has arrived.
void profile_menu(const Client *client, const MenuRow *subject, Menu *menu);
