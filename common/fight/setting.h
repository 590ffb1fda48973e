// How a fight looks to everyone who is in it or watches it. It is settled when the fight begins, and the rules never
// look at it. A plain value.
#pragma once

#include "common/base/limits.h"
#include "common/model/scenery.h"

#include <stdbool.h>

typedef struct FightSetting {
    Scenery scenery;
    bool is_morning;
    char portrait[KEY_SIZE]; // the figure of the person who is fought, or empty
} FightSetting;
