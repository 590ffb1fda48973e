// The menus of the queue, and of the parties that can be borrowed.
#pragma once

#include "client/model/menu.h"

// Asks which party to bring to a levelled battle. `format` is NULL for one that has none, which takes no saved team.
// Each row has `name`, and as its value a party as for party_option.
void add_party_rows(const Client *client, const FormatView *format, RowAction bring, const char *name, Menu *menu);

// The rows that join a queue.
void add_rated_rows(const Client *client, Menu *menu);

// What can be done while waiting. It is empty unless the player is queued.
void queue_menu(const Client *client, const MenuRow *subject, Menu *menu);
