// A bounded search for a double battle. Four places with ten choices each would fill a table of 10,000 outcomes, so it
// goes one place at a time. It draws a choice for every place, and then tries each of one place's choices with the
// other three held still. Each place shifts toward what it regrets not having chosen, and over many draws partners come
// to work together, and foes to answer them. It looks one round ahead.
#pragma once

#include "common/fight/opponent/search.h"

// For the place that the seat chooses for next. It builds on any choice that its team has already made. It sees all of
// the battle that it is given, so give it a guess (guess.h).
Choice double_search_choice(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng);
