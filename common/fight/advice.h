// For a program that plays the players' seats of any kind of fight: whose turn it is, and what the computer would
// choose. Asking changes nothing, and advice goes only by what that seat could know.
#pragma once

#include "common/fight/fight.h"

enum { SEAT_NONE = -1 };

// The first of the players' seats that the fight waits for, or SEAT_NONE. In a double battle the teams take turns.
SeatId fight_next_to_choose(const Fight *fight);

// As fight_choices, but in place. Copying the list would take an eighth of a quick battle's time.
void fight_list_choices(const Fight *fight, const Content *content, SeatId seat, const Pack *pack, Choices *choices);

// For a seat that has choices, and any controller but CONTROLLER_PLAYER. In person there are fewer ways of playing:
// random; and otherwise `auto`'s way in a duel, and the careful rule or the look ahead against monsters, where greedy
// plays as `auto` does.
Choice fight_advice(const Fight *fight, const Content *content, SeatId seat, Controller controller, Rng *rng);

// For a battle whose parties have been picked.
Choice fight_advice_by_plan(const Fight *fight, const Content *content, SeatId seat, SearchPlan plan, Rng *rng);

// Whether the next step is a round, rather than a pick or the replacing of fainted creatures.
bool fight_is_at_round(const Fight *fight);

// How many rounds have been played, or in person how many strikes.
int fight_rounds(const Fight *fight);
