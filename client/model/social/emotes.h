// Choosing an emote, and finding those that show beside players.
#pragma once

#include "client/model/menu.h"

void emote_menu(const Client *client, const MenuRow *subject, Menu *menu);

// The sign of what that player last did, for as long as a line of chat is bright; or else NULL.
const char *emote_sign_of(const Client *client, const char *name);
