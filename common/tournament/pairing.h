// Who meets whom.
#pragma once

#include "common/tournament/bracket.h"

// Adds every match that the results so far allow, and decides those that cannot be played. In an elimination a match is
// added once both its entrants are known; in the other systems, a round once the last is over. If no match is open
// afterwards, the tournament is over.
void pairing_advance(Bracket *bracket);
