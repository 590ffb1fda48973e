// Bans and mutes.
#pragma once

#include "server/runtime/account.h"
#include "server/runtime/runtime.h"

bool penalty_holds(const Runtime *runtime, const Penalty *penalty);

// "`what` until ...: reason"
Problem penalty_describe(const Penalty *penalty, const char *what);
