// A short rule, against which the search is measured: cure a status, finish a weak foe, drink the potion below half,
// use the special if it adds a status or nets more, and otherwise attack.
#pragma once

#include "common/fight/battle/battle.h"

// For a seat that the battle awaits. After a faint it sends out the reserve with the best matchup.
Choice greedy_choice(const Battle *battle, const Content *content, SeatId seat);
