// How the computer picks in a creature battle. It goes by what a player in its seat could know: never the other team's
// secret choice, talents or unseen reserves, nor the draws to come.
#pragma once

#include "common/fight/opponent/search.h"
#include "common/model/controller.h"

// A legal choice for the next place of a seat that the battle awaits.
Choice opponent_choice(const Battle *battle, const Content *content, SeatId seat, Controller controller, Rng *rng);
Choice opponent_choice_by_plan(const Battle *battle, const Content *content, SeatId seat, SearchPlan plan, Rng *rng);

// For CONTROLLER_GENTLE and above.
SearchPlan opponent_plan(Controller grade);
SearchPlan opponent_double_plan(Controller grade);
