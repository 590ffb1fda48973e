// What a character offers, and joining a friend on the map.
#pragma once

#include "client/model/menu.h"

// The fights or the wares at the last page of a dialogue. Its last row walks away.
void dialogue_menu(const Client *client, const MenuRow *subject, Menu *menu);

void join_friend_menu(const Client *client, const MenuRow *subject, Menu *menu);
