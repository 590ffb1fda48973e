// Finding a fight with another player: challenges and the ladder.
#pragma once

#include "client/plain/state.h"

// For an empty prompt. False if no challenge is open.
bool challenge_prompt(Plain *plain, Prompt *prompt);
