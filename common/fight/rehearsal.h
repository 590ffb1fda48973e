// Trying a fight against monsters on a copy, to see how hard it is.
#pragma once

#include "common/fight/fight.h"

// For one trainer's fight that has yet to begin. It is played without luck, by the rule of careful.h or on `auto`. A
// win gives the percentage of the trainer's life that is left, and a loss that of the monsters' life, below 0.
int fight_rehearse(const Fight *fight, bool is_careful);
