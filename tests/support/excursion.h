// Where a player can walk in one region as their flags stand, and what they can do there, supposing that every fight
// can be won.
#pragma once

#include "common/content/content.h"

enum { REGION_MAPS_MAX = 12, REGION_PEOPLE_MAX = REGION_MAPS_MAX * MAP_PEOPLE_MAX };

typedef struct Excursion {
    const Map *maps[REGION_MAPS_MAX]; // in the order of entering them
    bool is_reached[REGION_MAPS_MAX][MAP_HEIGHT_MAX][MAP_WIDTH_MAX];
    int map_count;
    const Scene *scenes[REGION_PEOPLE_MAX]; // of those who can be walked up to, and have a flag to give or to fight for
    int scene_count;
} Excursion;

// From the region's lodge. A find is no obstacle, nor is someone who leaves once they have been heard.
void explore(Excursion *excursion, const Content *content, const Region *region, const FlagSet *flags);
bool excursion_reaches(const Excursion *excursion, const char *map, Point at);

// Takes every flag that the region has to give, other than `shunned`.
void explore_to_the_end(const Content *content, const Region *region, FlagSet *flags, FlagId shunned);
