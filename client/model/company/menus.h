// The menus of a company.
#pragma once

#include "client/model/menu.h"

void company_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The oldest invitation that the player has yet to answer. It has no rows if there is none.
void invitation_menu(const Client *client, const MenuRow *subject, Menu *menu);

void company_add_to_profile(const Client *client, const PresenceView *player, Menu *menu);
