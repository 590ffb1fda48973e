// What can be done about the tournament on show.
#pragma once

#include "client/model/menu.h"

// Entering, starting and the like. Every row has a key.
void tournament_menu(const Client *client, const MenuRow *subject, Menu *menu);

// For the match that match_row names: watching it, its replays and its players.
void match_menu(const Client *client, const MenuRow *subject, Menu *menu);
MenuRow match_row(int round, int slot);

// Leads to the entrant's profile, or for a moderator to a menu.
MenuRow entrant_row(const Client *client, const PlacingView *placing);

// For the strip of things that wait: the player's next game, if one is about to start.
void next_game_menu(const Client *client, const MenuRow *subject, Menu *menu);

void tournaments_add_to_versus(const Client *client, Menu *menu);
