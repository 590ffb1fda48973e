// Who may make an account, and under what name.
#pragma once

#include "server/runtime/call.h"

// What registering takes for this caller.
Registration registration_for(const Call *call);

// A need, as in needs.h. It sets `existing` if this repeats a registration that succeeded, and otherwise `hash`.
bool registration_need_approval(Call *call, const Credentials *credentials, Player **existing, const char **hash);

// Refuses the call's name if it is unfit for a new account, or if `holder` has it.
bool registration_check_name(Call *call, const Player *holder);
bool registration_check_not_closed(Call *call);
