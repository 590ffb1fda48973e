// The menus of the collection, the bestiary and growth.
#pragma once

#include "client/model/menu.h"

typedef enum Filter { FILTER_TYPE, FILTER_WEAKNESS, FILTER_GENDER } Filter;

void order_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The subject's value is a Filter.
void filter_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The subject's value is the id of a creature in the browser. It is empty if that has gone.
void creature_menu(const Client *client, const MenuRow *subject, Menu *menu);
void growth_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Asks for a name or a number, and moves the bestiary's cursor there.
void bestiary_jump_menu(const Client *client, const MenuRow *subject, Menu *menu);
