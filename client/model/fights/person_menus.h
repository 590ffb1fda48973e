// The menus of a fight in person: the action, and then its target or the stance that goes with it.
#pragma once

#include "client/model/menu.h"
#include "client/text/in_person.h"

// Adds every action but forfeit. Each row's value is its Action, and its advice holds the server's forecast.
void add_actions_in_person(const Client *client, Menu *menu);

Sentence advice_in_person(const Client *client, Action action);

// For a strike or a parry. Its count is 0 if it cannot be chosen now.
ActionForecast forecast_in_person(const FightView *view, Action action);
