// The bot's whole game on the simulated server, with the built-in content as it is.
#pragma once

#include "client/bot/story/story_bot.h"

// A keeper who is not beaten within this many tries has stopped the bot.
enum { FAIR_TRIES = 3 };

typedef struct JourneyPlan {
    uint64_t seed; // it also picks the starter, race and archetype, so that any four in a row cover them all
    BotStyle style;
    bool ends_if_stopped;
} JourneyPlan;

typedef struct Journey {
    bool is_finished;
    int stopped_by;                    // the first keeper who stopped it, from 1; or 0
    PlayCounts by_region[REGIONS_MAX]; // until each beacon was lit; the last includes the ending
    int level_at_beacon[REGIONS_MAX];
    int keeper_tries[REGIONS_MAX];
    bool has_beaten_keeper[REGIONS_MAX];
} Journey;

Journey journey_run(JourneyPlan plan);

// A keeper is known by their prize, which is the flag REGION-keeper.
bool is_keeper_of(const Person *person, const Region *region);
