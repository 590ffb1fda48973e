// What --plain says of a double battle, beyond what it says of any other.
#pragma once

#include "client/model/fights/playback.h"
#include "client/plain/state.h"

// A line for each side. The prompt's also says which creature is asked.
void tell_double_standing(Plain *plain, const Playback *fight);
void prompt_double_standing(const Client *client, Prompt *prompt);

// A team-mate's choice as it is made, and the computer taking their place.
void tell_team_mate(Plain *plain);
