// The shown teams of a battle in a format, and picking a party from one.
#pragma once

#include "client/plain/state.h"

// For a fight's first view.
void tell_shown_teams(Plain *plain, const FightView *view, bool is_watched);

// False, with nothing added, unless the parties are being picked.
bool picking_prompt(Plain *plain, Prompt *prompt);

// Offers to read both teams again, if there are any.
void prompt_add_teams(Plain *plain, Prompt *prompt);
