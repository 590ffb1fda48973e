// Who may fight two against two. Each of these refuses the call, and gives false, if they may not.
#pragma once

#include "server/ladder/challenges.h"

// Seats the partners that an offer names, or that the two companies leave no doubt about.
bool pairs_find_partners(Call *call, const ChallengeOffer *offer, Challenge *challenge);

// All four are free to fight, each pair is of one company, and no block parts any two. True of a challenge between two.
bool pairs_check(Call *call, const Challenge *challenge);
