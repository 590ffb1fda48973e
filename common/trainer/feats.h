// The deeds that are done in a fight. Each is judged from one step's happenings and the fight as that step left it, so
// nothing need be counted or stored along the way.
#pragma once

#include "common/fight/fight.h"

// Those that the seat's player has just done, whether or not for the first time. Call it for each step.
DeedSet feats_in_step(const Fight *fight, SeatId seat, const Happenings *happenings, const Content *content);
