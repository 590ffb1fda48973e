// The lie of the valley, worked out from its maps' exits, so that a map which a host adds finds its own place. Each map
// in the open has a square of a grid, beside the one whose edge leads to it. One that is entered by a door, and has no
// wild creatures, lies inside the map with that door.
#pragma once

#include "common/content/content.h"
#include "common/model/chart.h"

enum { SKETCH_WIDTH = 26, SKETCH_HEIGHT = 16, ATLAS_SIDE_MAX = 2 * CHARTED_MAX };

typedef enum PlaceKind { PLACE_COUNTRY, PLACE_SETTLEMENT, PLACE_BUILDING, PLACE_HOLLOW } PlaceKind;
extern const Words place_kind_words;

typedef struct LaidPlace {
    const Map *map;
    PlaceKind kind;
    Point square; // from the north-west; a place that is inside another shares its square
    bool is_inside;
    int reached_from; // the place before it on the way from the first, which has itself
} LaidPlace;

typedef struct Gazetteer {
    LaidPlace places[CHARTED_MAX];
    int count;
} Gazetteer;

// Of more maps than there is room for, it has those nearest to `here`.
void gazetteer_lay_out(Gazetteer *gazetteer, const Content *content, const Map *here);

// OFF_CHART if it is not there.
int gazetteer_find(const Gazetteer *gazetteer, const char *key);

// The map from afar, as symbols of its legend: the commonest in each patch. Each row ends in a NUL.
void map_sketch(const Map *map, char rows[SKETCH_HEIGHT][SKETCH_WIDTH + 1]);

// Whether someone on the map has given one of these flags, which shows that the player was there.
bool map_has_given(const Map *map, const FlagSet *flags);
