// How a team has played a creature battle so far.
#pragma once

#include "common/fight/fight.h"

typedef struct Conduct {
    int specials; // chosen
    int items;
    int creatures_sent_out;
} Conduct;

// For a fight with creatures.
Conduct fight_conduct(const Fight *fight, TeamId team);
