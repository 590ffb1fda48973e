// A map as one player sees it: with its guises on, and black wherever no light falls. Only its looks differ, so walking
// is always worked out on the map itself.
#pragma once

#include "common/model/map.h"

// What the story has made of a map, for one player. A zeroed Lighting changes nothing.
typedef struct Lighting {
    int sight; // how far a lantern shows the way, or 0 where nothing is hidden
    char guises[MAP_GUISES_MAX][2];
    int guise_count;
} Lighting;

// Those who carry a light about the map. The player is the first.
typedef struct Bearers {
    const Point *at;
    int count;
} Bearers;

// Its map borrows from the original, and its rows point into it, so it is never copied.
typedef struct SeenMap {
    Map map;
    char rows[MAP_HEIGHT_MAX][MAP_WIDTH_MAX + 1];
    PeopleSet in_the_dark;
} SeenMap;

// Gives the map itself if the lighting changes nothing, and otherwise the one in `seen`. A guise that names a symbol
// which the legend lacks is ignored.
const Map *map_as_seen(const Map *map, const Lighting *lighting, Bearers bearers, SeenMap *seen);

// For a map that map_as_seen gave.
bool map_is_dark_at(const Map *map, Point at);
