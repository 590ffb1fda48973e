// How the story's bot fights in person.
#pragma once

#include "proto/messages.h"

// One of the view's choices. Against monsters it follows the rule of careful.h, which beats any warded fight. A duel
// it leaves to auto.
const ChoiceView *choose_in_person(const FightView *view);
