// The menus of trade offers.
#pragma once

#include "client/model/menu.h"

// Asks for a player's name, and begins a draft for them.
void trade_partner_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The answers to the offer that is being examined. It is empty if none is.
void trade_answers_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The feature's hooks.
void trades_add_to_versus(const Client *client, Menu *menu);
void trades_add_to_profile(const Client *client, const PresenceView *player, Menu *menu);
