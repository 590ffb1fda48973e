// The menus of expeditions.
#pragma once

#include "client/model/menu.h"

// The ways to set out, for a player who has no run under way.
void expedition_camp_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The run's options, with those that are out of reach; or else a friend's fight to watch.
void expedition_options_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The option behind that row of it, or NULL.
const RunOptionView *expedition_option_in_row(const ExpeditionView *view, int row);

// What else can be done during a run. Each row has a key.
void expedition_extras_menu(const Client *client, const MenuRow *subject, Menu *menu);

// A row for each stage of the finished run that is being looked at. Its value is the stage.
void expedition_recap_menu(const Client *client, const MenuRow *subject, Menu *menu);
