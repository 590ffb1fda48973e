// The answers to the present question of the opening.
#pragma once

#include "client/model/menu.h"

// Each row's value is its option. A starter has no row until its species has arrived.
void opening_menu(const Client *client, const MenuRow *subject, Menu *menu);
