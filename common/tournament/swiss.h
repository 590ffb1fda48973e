// Private to this folder: a round of a Swiss.
#pragma once

#include "common/tournament/bracket.h"

// Pairs those who have not left, unless they are fewer than two. It repeats as few matches as is possible, then gives
// nobody a second bye if it can, and then pairs those who are nearest in points.
void swiss_pair(Bracket *bracket, int round);
