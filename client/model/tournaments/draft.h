// The tournament that the player is about to hold. Its terms are kept until the game closes, for the next one.
#pragma once

#include "client/model/menu.h"

// A row for each of its terms, and one that holds it.
void tournament_draft_menu(const Client *client, const MenuRow *subject, Menu *menu);

// Reads minutes from now, or a time in the player's own zone: "15", "19:30", "sat 19:30" or "2030-06-01 19:30". The
// middle two mean the next such time.
bool start_time_read(const char *typed, int64_t now_s, int64_t *starts_s);
