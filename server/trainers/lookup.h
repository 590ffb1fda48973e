// Finds the trainer that a call names. Each gives NULL after a refusal, or when the call must wait (see needs.h).
#pragma once

#include "server/runtime/call.h"

// For reading only. With no name it is the caller.
const Player *trainers_look_at(Call *call, const char *field, const char *typed);

// Brings the player into memory, to be changed.
Player *trainers_load(Call *call, const char *field, const char *typed);

// The same, except that a player whom another server has is only read, so nobody has to move.
const Player *trainers_load_or_look_at(Call *call, const char *field, const char *typed);

// Someone who is online on this server. Anyone connected is in memory, so this never waits.
Player *trainers_find_online(Call *call, const char *field, const char *typed);

// Someone who is online on any server. If that is another, one of the two is moved (see runtime/elsewhere.h).
Player *trainers_meet_online(Call *call, const char *field, const char *typed);

// Refuses the call because that player is not online here. `elsewhere` may be NULL.
void trainers_refuse_absent(Call *call, const Sighting *elsewhere, const char *name);
