// What is said of each action in the player's own fight.
#pragma once

#include "client/model/client.h"
#include "client/text/forecasts.h"

Remarks fight_advice(const Client *client, Action action);

// --plain gives advice only on request, so its label has what is worth hearing at every turn.
Sentence label_with_remarks(const Client *client, Action action);
