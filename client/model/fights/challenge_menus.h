// The menus that make and answer challenges.
#pragma once

#include "client/model/menu.h"

// The kind and the terms of a challenge to the player whom the subject names.
void challenge_terms_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The oldest challenge that was received, whose first row accepts it; and the one that was sent. Each is empty if there
// is none.
void received_challenge_menu(const Client *client, const MenuRow *subject, Menu *menu);
void sent_challenge_menu(const Client *client, const MenuRow *subject, Menu *menu);
