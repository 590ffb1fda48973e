// What the player can expect of this turn's choices. Every number is the server's forecast; this only sets those beside
// what else is known, such as the foe's HP and speed. What it gives lasts until the next call into the model.
#pragma once

#include "client/model/client.h"
#include "client/text/forecasts.h"

// NULL if the server has sent none.
const ForecastView *forecast_of_choice(const FightView *view, const ChoiceView *choice);

// That of the action's first choice; also NULL if it has none.
const ForecastView *forecast_of_action(const FightView *view, Action action);

// For an attack, a special, or holding back.
Outlook outlook_of(const Client *client, Action strike);

// The same against one foe of a double battle. It has no forecast if that foe cannot be struck.
Outlook outlook_against(const Client *client, Action strike, const ContenderView *foe);

// The hardest blow that one foe could strike this round at the creature that is asked; 0 if it is not known.
int threat_to_actor(const FightView *view);

// Whether, blow for blow, the reserve that a switch or a slip names would outlast the foe.
bool reserve_has_the_edge(const FightView *view, const ChoiceView *choice);

// Whether the type of one of the foe's attacks beats the player's creature.
bool foe_has_the_advantage(const Client *client);

// The first battle teaches only attack, special and defend, so it shows less.
bool is_first_battle(const Client *client);
