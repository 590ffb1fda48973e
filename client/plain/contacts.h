// Other players: who is online, and profiles.
#pragma once

#include "client/plain/state.h"

// Of the player whom the row names.
void choose_open_profile(Plain *plain, const MenuRow *row);
