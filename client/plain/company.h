// What a company asks of a player who is on the map.
#pragma once

#include "client/plain/state.h"

// True if there is a gathering or an invitation, which then takes the prompt.
bool company_prompt(Plain *plain, Prompt *prompt);
