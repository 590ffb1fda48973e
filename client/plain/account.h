// Where the game menu leads: looking after the account, and opening one's own game to friends.
#pragma once

#include "client/plain/state.h"

// False if the player has turned to none of these.
bool account_prompt(Plain *plain, Prompt *prompt);
