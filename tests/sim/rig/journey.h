// The bot's whole game on the simulated server, with the built-in content as it is.
#pragma once

#include "client/bot/story/story_bot.h"

typedef struct Journey {
    bool is_finished;
    PlayCounts by_region[REGIONS_MAX]; // until each beacon was lit; the last includes the ending
    int level_at_beacon[REGIONS_MAX];
} Journey;

// The seed also picks the starter, race and archetype, so that any four in a row cover them all.
Journey journey_run(uint64_t seed);
