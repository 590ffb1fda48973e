// A map that the whole crowd shares, and the two ways of walking it.
#pragma once

#include "common/model/route.h"
#include "proto/messages.h"

typedef struct SharedMap {
    char key[KEY_SIZE];
    bool is_loaded; // until then it has only been asked for
    Point entrance;
    Map map;
    Distances to_hunt; // to wild ground, or on a map without any to an exit
} SharedMap;

// For a map with its key and entrance set. It borrows the view's text.
bool shared_map_load(SharedMap *shared, const MapView *view, Problem *problem);

// Each takes one of the ways that suit it by `draw`, and is false if none does. A stroll keeps to open ground of this
// map, and turns back from `last` only when it must. A hunt goes to wild ground and stays on it.
bool shared_map_stroll(const SharedMap *shared, Point from, Direction last, uint64_t draw, Direction *way);
bool shared_map_hunt(const SharedMap *shared, Point from, uint64_t draw, Direction *way);
