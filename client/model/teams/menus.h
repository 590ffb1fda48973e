// The menus of the page of teams, and of the builder.
#pragma once

#include "client/model/menu.h"

// The ways to begin a team.
void new_team_menu(const Client *client, const MenuRow *subject, Menu *menu);

// What can be done with the party that is the subject's value.
void team_menu(const Client *client, const MenuRow *subject, Menu *menu);

// What can be done with the team that is being built, apart from adding and removing species.
void builder_menu(const Client *client, const MenuRow *subject, Menu *menu);
