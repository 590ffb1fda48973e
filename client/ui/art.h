// The pictures that belong to the client rather than to a server's content.
#pragma once

#include "common/model/figure.h"

enum { WORDMARK_WIDTH = 57, WORDMARK_HEIGHT = 7 };

extern const Figure title_lantern;
extern const Figure thrown_lantern;
extern const Figure beacon_tower;
extern const Figure beacon_fire;
extern const Figure sunrise_watchers;               // the player and their rival, from behind
extern const char *const wordmark[WORDMARK_HEIGHT]; // a pixel for each `#`
