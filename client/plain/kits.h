// What the creatures in a battle can do, read out on request.
#pragma once

#include "client/plain/state.h"

// For the battle that is being fought or watched. False if there is none.
bool tell_kits(Plain *plain, bool with_reserves);
