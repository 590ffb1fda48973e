// What a moderator can do about a report or a player.
#pragma once

#include "client/model/menu.h"

// It is empty until the report that is being read has arrived.
void report_actions_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Each adds nothing unless the player is a moderator.
void moderation_add_to_profile(const Client *client, const PresenceView *player, Menu *menu);
void moderation_add_to_game_menu(const Client *client, Menu *menu);
