// The host's weekly tournament. While the settings name a time, the next one is always open.
#pragma once

#include "server/tournaments/state.h"

// Whether the settings have changed since weekly_advance.
bool weekly_is_stale(const Runtime *runtime);

// Opens the next one, or brings it into line with the settings. Gives the Unix time at which to do so again.
int64_t weekly_advance(Runtime *runtime);
