// A map that the whole crowd shares, and the two ways of walking it.
#pragma once

#include "common/model/route.h"
#include "proto/messages.h"

typedef struct Chart {
    char key[KEY_SIZE];
    bool is_drawn; // until then it has only been asked for
    Point entrance;
    Map map;
    Distances to_hunt; // to wild ground, or on a map without any to an exit
} Chart;

// For a chart with its key and entrance set. It borrows the view's text.
bool chart_draw(Chart *chart, const MapView *view, Problem *problem);

// Each takes one of the ways that suit it by `draw`, and is false if none does. A stroll keeps to open ground of this
// map, and turns back from `last` only when it must. A hunt goes to wild ground and stays on it.
bool chart_stroll(const Chart *chart, Point from, Direction last, uint64_t draw, Direction *way);
bool chart_hunt(const Chart *chart, Point from, uint64_t draw, Direction *way);
