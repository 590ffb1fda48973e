// Who may make an account, and under what name.
#pragma once

#include "server/runtime/call.h"

// What registering takes for this caller.
Registration registration_for(const Call *call);

// A need, as in needs.h. It sets `existing` if this repeats a registration that succeeded, and otherwise `hash`.
// With `hash`, `existing` is the deleted account that held the name, or NULL.
bool registration_need_approval(Call *call, const Credentials *credentials, Player **existing, const char **hash);

// Refuses the call's name if it is unfit for a new account, or if `holder` has it.
bool registration_check_name(Call *call, const Player *holder);
bool registration_refuse_taken(Call *call, const Account *holder); // always false
bool registration_check_not_closed(Call *call);

// The same as registration_check_name, but a need, which also passes if the holder is deleted and the caller may take
// their place (see held_names.h). `password` may be NULL.
bool registration_need_name(Call *call, const Player *holder, const char *password);

// Keeps every other server from giving out the call's name until the call ends. It is a need, as in needs.h. Only a
// lookup that is made after it shows whether the name is free.
bool registration_need_claim(Call *call);
