// Finds the trainer that a call names. Each gives NULL after a refusal, or when the call must wait (see needs.h).
#pragma once

#include "server/runtime/call.h"

// For reading only. With no name it is the caller.
const Player *trainers_look_at(Call *call, const char *field, const char *typed);

// Brings the player into memory, to be changed.
Player *trainers_load(Call *call, const char *field, const char *typed);

// Anyone connected is in memory, so this never waits.
Player *trainers_find_online(Call *call, const char *field, const char *typed);
