// The menus of the title and of logging in, and the game menu.
#pragma once

#include "client/model/menu.h"

void title_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Its rows have no action. Each has a LoginKind as its value, and the front end opens its own form for that.
void login_menu(const Client *client, const MenuRow *subject, Menu *menu);
void own_trainers_menu(const Client *client, const MenuRow *subject, Menu *menu);

void game_menu(const Client *client, const MenuRow *subject, Menu *menu);
void quit_menu(const Client *client, const MenuRow *subject, Menu *menu);
