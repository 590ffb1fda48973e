// Where the player is in the game. The stage is the page that they have turned to, unless a feature claims it for
// something more pressing, such as a fight. It is worked out afresh each time, so no front end can be left on a screen
// that has ceased to apply.
#pragma once

#include "client/model/client.h"

Stage flow_stage(const Client *client);
void flow_turn_to(Client *client, Stage page);
