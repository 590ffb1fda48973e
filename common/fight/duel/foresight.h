// What a trainer can see coming. It is worked out by playing the rules on copies, and never from the foe's stance.
#pragma once

#include "common/fight/duel/duel_state.h"
#include "common/fight/turn/forecast.h"
#include "common/fight/turn/threat.h"

// Of each of the seat's monsters that is out. Empty for a trainer's seat, and once the fight is over.
Threats duel_threats(const Duel *duel, SeatId seat);

// For one of duel_choices.
Forecast duel_forecast(const Duel *duel, Choice choice);

// For one of group_choices. The round is played with the orders given so far: a friend who has yet to choose does
// nothing in it.
Forecast group_forecast(const Duel *duel, Choice choice);
