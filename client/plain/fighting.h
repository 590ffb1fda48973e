// The choices in the player's own fight.
#pragma once

#include "client/plain/state.h"

// Quits at once, unless that would lose a fight.
void choose_ask_to_quit(Plain *plain, const MenuRow *row);
