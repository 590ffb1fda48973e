// Decides how a fight looks.
#pragma once

#include "server/features.h"

// For a fight that is beginning, where `host` is its first player. Whoever set the fight up may have chosen its scenery
// already, and that is kept.
void setting_settle(const Runtime *runtime, Fight *fight, const Player *host);

// Shows the portrait of the person who has that name, if there is one.
void setting_show_person(const Runtime *runtime, Fight *fight, const char *sitter);
